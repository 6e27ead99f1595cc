import { gpx, kml } from '@tmcw/togeojson';
import { DOMParser, type Document } from '@xmldom/xmldom';
import { readGeoJson } from './geojson';
import { limitPoints, type Trace } from './trace';

function parse(text: string): Document {
  try {
    // Faults that can be read past, such as a stray & in a description, do not matter to a track.
    return new DOMParser({ onError: () => {} }).parseFromString(text, 'text/xml');
  } catch (fault) {
    throw new Error(`The file is not valid XML: ${(fault as Error).message.slice(0, 120)}`);
  }
}

/** The lines in a GPX or KML file. */
export function readXml(text: string): Trace {
  // Counted before parsing, which is the slow part.
  limitPoints(text.match(/<(?:trkpt|rtept|wpt|gx:coord)\b/g)?.length ?? 0);
  const document = parse(text);
  const root = document.documentElement?.localName;
  if (root === 'gpx') return readGeoJson(gpx(document));
  if (root === 'kml' || root === 'Document' || root === 'Placemark') return readGeoJson(kml(document));
  throw new Error(`The file is XML, but neither GPX nor KML: it begins with <${root}>.`);
}
