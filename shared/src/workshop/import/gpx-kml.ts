import { Parser } from 'htmlparser2';
import type { Point } from '../../geometry/point';
import { importText as t } from '../../text/en/workshop/import';
import { readGeoJson } from './geojson';
import { limitPoints, type Trace } from './trace';

const ROOTS = ['gpx', 'kml', 'document', 'placemark'];
/** Elements that have a name, that hold a line of points, and whose text matters. */
const FEATURES = ['trk', 'rte', 'placemark'];
const LINES = ['trkseg', 'rte', 'track'];
const TEXTS = ['name', 'coord', 'coordinates'];
const DEEPEST = 200;

interface Feature {
  name?: string;
  readonly geometries: { readonly type: 'LineString' | 'MultiPoint'; readonly coordinates: Point[] }[];
}

function position(lon = '', lat = ''): Point {
  const point: Point = [Number(lon || NaN), Number(lat || NaN)];
  if (point.every(Number.isFinite)) return point;
  throw new Error(t('xml.position', { lon: lon.slice(0, 20), lat: lat.slice(0, 20) }));
}

/** KML's "lon,lat,height lon,lat,height …". People who type it put spaces round the commas too. */
function positionsIn(text: string): Point[] {
  const tuples = text.trim().replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').split(' ').filter(Boolean);
  limitPoints(tuples.length);
  return tuples.map((tuple) => position(...tuple.split(',', 2)));
}

/** The lines in a GPX or KML file. It is read as a stream, since a tree of a long recording takes 700 MB. */
export function readXml(xml: string): Trace {
  let feature: Feature = { geometries: [] };
  const features = [feature];
  const open: string[] = [];
  let line: Point[] = [];
  let text = '';
  let whole = false;
  let count = 0;

  function onopentag(tag: string, { lon, lat }: Record<string, string>): void {
    const name = tag.slice(tag.indexOf(':') + 1);
    if (open.length === 0 && !ROOTS.includes(name)) {
      throw new Error(t('xml.other', { tag: `<${name.slice(0, 20)}>` }));
    }
    if (open.push(name) > DEEPEST) throw new Error(t('xml.unclosed'));
    text = '';
    if (FEATURES.includes(name)) {
      feature = { geometries: [] };
      features.push(feature);
    }
    if (LINES.includes(name)) {
      line = [];
      feature.geometries.push({ type: 'LineString', coordinates: line });
    }
    if (name !== 'trkpt' && name !== 'rtept' && name !== 'wpt') return;
    limitPoints(++count);
    // Some recorders write a point with no position while they wait for a fix.
    if (!lon && !lat) return;
    if (name === 'wpt') feature.geometries.push({ type: 'MultiPoint', coordinates: [position(lon, lat)] });
    else line.push(position(lon, lat));
  }

  function onclosetag(_: string, implied: boolean): void {
    const name = open.pop();
    const parent = open.at(-1) ?? '';
    whole = open.length === 0 && !implied;
    if (name === 'name' && FEATURES.includes(parent)) feature.name = text;
    if (name === 'coord' && text.trim() !== '') line.push(position(...text.trim().split(/[\s,]+/, 2)));
    if (name === 'coordinates' && !open.includes('innerboundaryis') && parent !== 'latlonquad') {
      feature.geometries.push({
        type: parent === 'point' ? 'MultiPoint' : 'LineString',
        coordinates: positionsIn(text),
      });
    }
  }

  function ontext(more: string): void {
    if (TEXTS.includes(open.at(-1)!)) text += more;
  }

  // The parser reads past faults that do not matter to a track, such as a stray & in a description.
  const options = { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true };
  new Parser({ onopentag, onclosetag, ontext }, options).end(xml);
  if (!whole) throw new Error(t('xml.cutShort'));
  return readGeoJson({ features });
}
