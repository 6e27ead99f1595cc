import type { Point } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import { lineOf } from '@hairpin/shared/track/compile/polyline';
import type { CentreLine, SquareMap, TrackFile } from '@hairpin/shared/track/format/file';
import { arrowsAlong, type Box, type Marks, pathOf } from '@hairpin/shared/workshop/drawing/marks';
import { inksOf } from '../../../board/vector/inks';
import { boxOfShape, type Viewport } from '../state/viewport';
import type { Picture } from '../storage/photo';
import { MAP_IMAGES, wallInk } from './paint-map';

/** Everything on the paper. Places are in squares. */
export interface CanvasContents {
  readonly shape?: TrackFile['shape'];
  readonly marks?: Marks;
  readonly picture?: Picture;
  /** Road that is not laid yet: the pen's stroke, or the piece being pointed at. */
  readonly sketch?: Pick<CentreLine, 'points' | 'width'>;
  /** Whether the sketch will take the shape's place. */
  readonly replacing?: boolean;
  readonly handles?: readonly Point[];
  readonly chosen?: Point;
  readonly looseEnds?: readonly Point[];
  readonly problemSpots?: readonly Point[];
  readonly parLine?: readonly Point[];
}

const HANDLE = '#2f74e8';

const pathsOfRoad = memo((shape: CentreLine) => {
  const line = lineOf(shape);
  return { middle: new Path2D(pathOf(line.points, shape.closed)), arrows: new Path2D(arrowsAlong(line)) };
});

const pathsOfMarks = memo(({ edge, gates, finish, arrows }: Marks) => ({
  edge: new Path2D(edge),
  gates: new Path2D(gates),
  finish: new Path2D(finish),
  arrows: new Path2D(arrows),
}));

class Painter {
  private readonly inks: ReturnType<typeof inksOf>;
  /** A CSS pixel, in squares. */
  private readonly pixel: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly viewport: Viewport,
    private readonly dark: boolean,
  ) {
    this.inks = inksOf({ dark });
    this.pixel = 1 / viewport.scale;
  }

  paint({ shape, marks, picture, sketch, replacing, ...over }: CanvasContents): void {
    const { pen, inks, pixel } = this;
    const { box } = this.viewport;
    pen.fillStyle = !shape || replacing ? inks.paper : shape.kind === 'line' ? inks.outside : wallInk(this.dark);
    pen.fillRect(box.left, box.top, box.width, box.height);
    pen.globalAlpha = replacing ? 0.15 : 1;
    if (shape?.kind === 'line') this.road(shape);
    if (shape?.kind === 'map') this.map(shape);
    pen.globalAlpha = 0.4;
    if (picture) this.image(picture.image, picture.box, true);
    pen.globalAlpha = 1;
    this.grid(box);
    if (sketch) {
      const path = new Path2D(pathOf(sketch.points, false));
      this.stroke(path, `${HANDLE}40`, sketch.width);
      this.stroke(path, HANDLE, 2 * pixel);
    }
    for (const end of over.looseEnds ?? []) this.ring(end, inks.risky);
    if (replacing) return;
    if (marks) this.marks(marks);
    else if (shape?.kind === 'line') this.stroke(pathsOfRoad(shape).arrows, inks.pencil, 2 * pixel);
    if (over.parLine) {
      this.stroke(new Path2D(pathOf(over.parLine, false)), inks.open, 1.5 * pixel);
      this.dots(over.parLine, 3 * pixel, inks.open);
    }
    this.dots(over.handles ?? [], 5.5 * pixel, HANDLE);
    this.dots(over.handles ?? [], 3.5 * pixel, inks.paper);
    if (over.chosen) this.dots([over.chosen], 8 * pixel, HANDLE);
    for (const at of over.problemSpots ?? []) this.ring(at, inks.off);
  }

  private road(shape: CentreLine): void {
    const { middle } = pathsOfRoad(shape);
    this.stroke(middle, this.inks.faintHatch, shape.width + 2);
    this.stroke(middle, this.inks.ink, shape.width + 4 * this.pixel);
    this.stroke(middle, this.inks.paper, shape.width);
  }

  private map(shape: SquareMap): void {
    const box = boxOfShape(shape);
    this.pen.fillStyle = this.inks.paper;
    // A little inside the picture, so that no paper shows round its blurred rim.
    this.pen.fillRect(box.left + 0.1, box.top + 0.1, box.width - 0.2, box.height - 0.2);
    this.image(MAP_IMAGES[this.dark ? 'dark' : 'light'](shape), box, this.pixel > 1);
  }

  private image(image: CanvasImageSource, { left, top, width, height }: Box, smooth: boolean): void {
    this.pen.imageSmoothingEnabled = smooth;
    this.pen.drawImage(image, left, top, width, height);
  }

  private grid({ left, top, width, height }: Box): void {
    const { pen, pixel } = this;
    pen.fillStyle = this.inks.grid;
    // Every fifth line is ruled twice, and lines too close to tell apart are left out.
    for (const gap of [1, 5, 25].filter((squares) => squares > 4 * pixel).slice(0, 2)) {
      for (let x = Math.ceil(left / gap) * gap; x < left + width; x += gap)
        pen.fillRect(x - pixel / 3, top, pixel / 1.5, height);
      for (let y = Math.ceil(top / gap) * gap; y < top + height; y += gap)
        pen.fillRect(left, y - pixel / 3, width, pixel / 1.5);
    }
  }

  private marks(marks: Marks): void {
    const { pen, inks, pixel } = this;
    const { edge, gates, finish, arrows } = pathsOfMarks(marks);
    this.stroke(edge, inks.ink, Math.min(2 * pixel, 0.5));
    this.stroke(arrows, inks.pencil, 2 * pixel);
    pen.lineCap = 'butt';
    this.stroke(gates, inks.pencil, pixel, [3 * pixel, 4 * pixel]);
    this.stroke(finish, inks.ink, 0.7 + 2 * pixel);
    this.stroke(finish, inks.paper, 0.7, [0.7, 0.7]);
    pen.lineCap = 'round';
    this.dots(marks.starts, Math.max(0.18, 1.3 * pixel), inks.open);
  }

  private ring([x, y]: Point, colour: string): void {
    const ring = new Path2D();
    ring.arc(x, y, Math.max(4.5, 16 * this.pixel), 0, 2 * Math.PI);
    this.pen.fillStyle = `${colour}26`;
    this.pen.fill(ring);
    this.stroke(ring, colour, 3 * this.pixel);
  }

  private dots(points: readonly Point[], radius: number, colour: string): void {
    this.pen.fillStyle = colour;
    for (const [x, y] of points) {
      this.pen.beginPath();
      this.pen.arc(x, y, radius, 0, 2 * Math.PI);
      this.pen.fill();
    }
  }

  private stroke(path: Path2D, colour: string, width: number, dashes: number[] = []): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.setLineDash(dashes);
    this.pen.stroke(path);
  }
}

export function paint(canvas: HTMLCanvasElement, viewport: Viewport, dark: boolean, drawing: CanvasContents): void {
  const [width, height] = viewport.size.value.map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d')!;
  const scale = viewport.scale * devicePixelRatio;
  pen.setTransform(scale, 0, 0, scale, -viewport.box.left * scale, -viewport.box.top * scale);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  new Painter(pen, viewport, dark).paint(drawing);
}
