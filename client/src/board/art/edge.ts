import { SQUARE } from '@hairpin/shared/geometry/point';
import type { Ring } from '@hairpin/shared/geometry/road';
import { memo } from '@hairpin/shared/memo';
import type { Track } from '@hairpin/shared/track/track';
import { type Box, grown, overlap, union } from '../scene/box';
import type { Pen } from '../scene/scene';
import { fillArea } from './pen';

/** A track with more corners than this is a maze, whose edge is only worth tracing close up. */
const MAZE_CORNERS = 12_000;
const MAZE_SQUARE_PX = 9;

function boxOfRing(ring: Ring): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < ring.length; i += 2) {
    left = Math.min(left, ring[i]!);
    right = Math.max(right, ring[i]!);
    top = Math.min(top, ring[i + 1]!);
    bottom = Math.max(bottom, ring[i + 1]!);
  }
  return { left, top, right, bottom };
}

const boxesOf: (track: Track) => Box[] = memo((track) => track.edge.map(boxOfRing));

export const boundsOf: (track: Track) => Box = memo((track) => boxesOf(track).reduce(union));

const cornersOf: (track: Track) => number = memo((track) => track.edge.reduce((sum, ring) => sum + ring.length / 2, 0));

export const isFarMaze = (track: Track, { px }: Pen): boolean =>
  cornersOf(track) > MAZE_CORNERS && SQUARE / px < MAZE_SQUARE_PX;

/** The part of the road that matters to one tile. */
export interface TileEdge {
  /** True within the tile and its margin; farther out, corners are cut. */
  readonly road: Path2D;
  /** Unbroken stretches of the edge, each with how far round its ring it starts, so that dashes meet between tiles. */
  readonly runs: readonly { readonly path: Path2D; readonly from: number }[];
  readonly outline: Path2D;
}

export function edgeIn(track: Track, area: Box, margin: number): TileEdge {
  const box = grown(area, margin);
  const sidesOf = (x: number, y: number): number =>
    (x < box.left ? 1 : x > box.right ? 2 : 0) | (y < box.top ? 4 : y > box.bottom ? 8 : 0);
  const road = new Path2D();
  const outline = new Path2D();
  const runs: { path: Path2D; from: number }[] = [];
  boxesOf(track).forEach((ringBox, index) => {
    if (!overlap(ringBox, box)) return;
    const ring = track.edge[index]!;
    let [x, y] = [ring[0]!, ring[1]!];
    let run: Path2D | undefined;
    let dist = 0;
    // The sides of the box that every corner since the last one drawn has been beyond.
    let beyond = sidesOf(x, y);
    road.moveTo(x, y);
    for (let i = 2; i <= ring.length; i += 2) {
      const toX = ring[i % ring.length]!;
      const toY = ring[(i + 1) % ring.length]!;
      const sides = sidesOf(toX, toY);
      const hidden = sides & sidesOf(x, y);
      beyond &= sides;
      if (beyond === 0) {
        if (!run) road.lineTo(x, y);
        road.lineTo(toX, toY);
        beyond = sides;
      }
      if (hidden) run = undefined;
      else {
        if (!run) {
          run = new Path2D();
          run.moveTo(x, y);
          runs.push({ path: run, from: dist });
        }
        run.lineTo(toX, toY);
      }
      dist += Math.sqrt((toX - x) ** 2 + (toY - y) ** 2);
      x = toX;
      y = toY;
    }
    road.lineTo(x, y);
  });
  for (const { path } of runs) outline.addPath(path);
  return { road, runs, outline };
}

/** One pixel a square, opaque on the road. */
const maskOf: (track: Track) => HTMLCanvasElement = memo((track) => {
  const { left, top, right, bottom } = boundsOf(track);
  const image = new ImageData(Math.ceil((right - left) / SQUARE) + 1, Math.ceil((bottom - top) / SQUARE));
  const { data, width, height } = image;
  for (const ring of track.edge) {
    for (let i = 0; i < ring.length; i += 2) {
      const [x, y] = [(ring[i]! - left) / SQUARE, (ring[i + 1]! - top) / SQUARE];
      const [toX, toY] = [
        (ring[(i + 2) % ring.length]! - left) / SQUARE,
        (ring[(i + 3) % ring.length]! - top) / SQUARE,
      ];
      for (let row = Math.round(Math.min(y, toY)); row < Math.round(Math.max(y, toY)); row++) {
        data[(row * width + Math.round(x + ((toX - x) * (row + 0.5 - y)) / (toY - y))) * 4 + 3]! ^= 255;
      }
    }
  }
  // Each row crosses the edge an even number of times, so the running parity carries over from row to row.
  for (let i = 7; i < data.length; i += 4) data[i]! ^= data[i - 4]!;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  return canvas;
});

/** A maze from afar, in two flat colours, on a tile that is still empty. */
export function paintFarMaze(pen: Pen, track: Track, road: string, walls: string): void {
  const { ctx } = pen;
  const { left, top } = boundsOf(track);
  const image = maskOf(track);
  ctx.imageSmoothingEnabled = SQUARE * ctx.getTransform().a < 3;
  ctx.drawImage(image, left, top, image.width * SQUARE, image.height * SQUARE);
  ctx.globalCompositeOperation = 'source-in';
  fillArea(pen, road);
  ctx.globalCompositeOperation = 'destination-over';
  fillArea(pen, walls);
  ctx.globalCompositeOperation = 'source-over';
}
