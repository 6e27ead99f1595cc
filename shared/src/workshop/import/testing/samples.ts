import type { Point } from '../../../geometry/point';
import { type ReadOptions, type ReadTrack, readTrack } from '../read-track';

export const read = (text: string, name = 'sample', options?: ReadOptions): ReadTrack =>
  readTrack(new TextEncoder().encode(text), name, options);

/** Points in metres, with y running north, along a curve that goes round once as its argument goes to 2π. */
export const sample = (curve: (turn: number) => Point, count = 80, laps = 1): Point[] =>
  Array.from({ length: Math.round(count * laps) }, (_, i) => curve((2 * Math.PI * i) / count));

/** Twice as wide as it is tall, and fatter in the east. It starts in the north, heading east. */
export const egg = (turn: number): Point => [600 * Math.sin(turn), (300 + 90 * Math.sin(turn)) * Math.cos(turn)];
export const eight = (turn: number): Point => [600 * Math.cos(turn), 250 * Math.sin(2 * turn)];

/** Longitude and latitude at 60 degrees north, where a degree east is half as long as a degree north. */
export const onEarth = (points: readonly Point[], lon = 10): Point[] =>
  points.map(([x, y]) => [((lon + x / 55_600 + 180) % 360) - 180, 60 + y / 111_200]);

export const csv = (points: readonly Point[], heading = 'x,y'): string => [heading, ...points].join('\n');

export const geoJson = (...lines: (readonly Point[])[]): string =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: lines.map((coordinates) => ({
      type: 'Feature',
      properties: { Name: 'Egg' },
      geometry: { type: 'LineString', coordinates },
    })),
  });

const tags = (tag: string, points: readonly Point[]): string =>
  points.map(([lon, lat]) => `<${tag} lat="${lat}" lon="${lon}"><ele>3</ele></${tag}>`).join('\r\n');

export const gpxRoute = (points: readonly Point[]): string => `<gpx><rte>${tags('rtept', points)}</rte></gpx>`;

export const gpxTrack = (...segments: (readonly Point[])[]): string =>
  `<?xml version="1.0"?><gpx xmlns="http://www.topografix.com/GPX/1/1">${tags('wpt', [[11, 61]])}<trk><name>Egg</name>
  ${segments.map((points) => `<trkseg>${tags('trkpt', points)}</trkseg>`).join('')}</trk></gpx>`;

export const kml = (points: readonly Point[]): string =>
  `<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark><name><![CDATA[Egg]]></name><LineString><coordinates>
  ${points.map((point) => `${point},18.2`).join(' ')}</coordinates></LineString></Placemark></kml>`;
