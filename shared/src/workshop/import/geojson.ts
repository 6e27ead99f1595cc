import type { Point } from '../../geometry/point';
import { importText as t } from '../../text/en/workshop/import';
import { limitPoints, project, type Trace } from './trace';

interface Node {
  readonly type?: unknown;
  readonly name?: unknown;
  readonly properties?: { readonly name?: unknown; readonly Name?: unknown } | null;
  readonly features?: unknown;
  readonly geometries?: unknown;
  readonly geometry?: unknown;
  readonly coordinates?: unknown;
}

const DEEPEST = 8;
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function position(value: unknown): Point {
  const [lon, lat] = list(value);
  if (typeof lon === 'number' && typeof lat === 'number') return [lon, lat];
  throw new Error(t('geojson.position', { found: JSON.stringify(value)?.slice(0, 40) }));
}

/** A geometry's lines. A polygon gives its outline, without its holes. */
function linesIn({ type, coordinates }: Node): unknown[] {
  if (type === 'LineString') return [coordinates];
  if (type === 'MultiLineString') return list(coordinates);
  if (type === 'Polygon') return list(coordinates).slice(0, 1);
  return type === 'MultiPolygon' ? list(coordinates).map((polygon) => list(polygon)[0]) : [];
}

/** The lines in parsed GeoJSON, or failing that its points in order. The name is that of the line with most points. */
export function readGeoJson(json: unknown): Trace {
  const lines: unknown[][] = [];
  const markers: unknown[] = [];
  let main: { points: number; name?: string } = { points: 0 };
  const visit = (value: unknown, inherited: string | undefined, depth: number): void => {
    if (typeof value !== 'object' || value === null || depth > DEEPEST) return;
    const node: Node = value;
    const name = [node.properties?.name, node.properties?.Name, node.name, inherited].find(
      (text): text is string => typeof text === 'string' && text.trim() !== '',
    );
    for (const line of linesIn(node).map(list)) {
      if (line.length > 1) lines.push(line);
      if (line.length > main.points) main = { points: line.length, name };
    }
    if (node.type === 'Point') markers.push(node.coordinates);
    if (node.type === 'MultiPoint') for (const marker of list(node.coordinates)) markers.push(marker);
    for (const child of [node.geometry, ...list(node.features), ...list(node.geometries), ...list(value)]) {
      visit(child, name, depth + 1);
    }
  };
  visit(json, undefined, 0);
  if (lines.length === 0 && markers.length < 4) throw new Error(t('noLine'));
  if (lines.length === 0) lines.push(markers);
  limitPoints(lines.reduce((sum, line) => sum + line.length, 0));
  const found = lines.map((line) => line.map(position));
  // Mapping programs also write GeoJSON in metres, and then name their grid.
  const metres = 'crs' in (json as object) && found[0]!.some(([x]) => Math.abs(x) > 360);
  return { name: main.name, lines: metres ? found.map((line) => line.map(([x, y]) => [x, -y])) : project(found) };
}
