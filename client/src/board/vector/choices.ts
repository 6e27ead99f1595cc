import type { Colour } from '@hairpin/shared/engine/setup';
import { escapeFrom } from '@hairpin/shared/games/vector/escape';
import { brakingLine, landings } from '@hairpin/shared/games/vector/landings';
import { ninePoints } from '@hairpin/shared/games/vector/points';
import type { Landing, StartPoint, VectorPrompt, VectorRace } from '@hairpin/shared/games/vector/state';
import { inMillimetres, type Point, SQUARE } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import type { Help } from '@hairpin/shared/protocol/room';
import { boardText } from '@hairpin/shared/text/en/race/board';
import { drive } from '@hairpin/shared/track/query/drive';
import { circle, cross, drawing, fill, pill, placed, polyline, rounded, stroke, write } from '../art/pen';
import { boundingBox } from '../scene/box';
import { bearing } from '../scene/motion';
import type { PendingDecision } from '../scene/props';
import type { ChoiceOverlay, Drawing, HitTarget, Pen } from '../scene/scene';
import { doodledCar } from './doodles';
import { ballpoint, inksOf } from './inks';

const FAINT = 0.45;
const START_DOT = 18;

const targetOf = ({ id, at }: StartPoint): HitTarget => ({ id, points: [inMillimetres(at)], reach: 0.75 * SQUARE });

const dotSize = ({ px }: Pen): number => Math.min(Math.max(11, 4.5 * px), 18);

const doomed: (race: VectorRace) => (point: Landing) => boolean = memo((race) =>
  memo((point: Landing) => escapeFrom(race, [point]) === 'none'),
);

function paintPoint(pen: Pen, point: Landing, risky: boolean): void {
  const inks = inksOf(pen);
  const at = inMillimetres(point.at);
  const size = dotSize(pen);
  if (point.status !== 'open') {
    stroke(pen, cross(at, size * 0.75), inks.paper, size);
    stroke(pen, cross(at, size * 0.75), inks.off, size * 0.45);
    return;
  }
  const middle = point.id === '0,0';
  const shape = middle ? rounded(at, size * 1.9, size * 1.9, size / 6) : circle(at, size);
  stroke(pen, shape, inks.paper, size / 2);
  fill(pen, shape, risky ? inks.risky : middle ? inks.ink : inks.open);
  if (risky) write(pen, '!', at, size * 1.7, inks.paper);
}

function drawNine(nine: readonly Landing[], from: Point, colour: Colour, alpha: number, risky: Landing[]): Drawing[] {
  const middle = inMillimetres(nine[4]!.at);
  const patch = drawing(boundingBox([from, middle], 1.6 * SQUARE), (pen) => {
    const ink = ballpoint(colour, pen);
    const pad = rounded(middle, 2.9 * SQUARE, 2.9 * SQUARE, 0.45 * SQUARE);
    pen.ctx.globalAlpha = alpha * 0.7;
    stroke(pen, polyline([from, middle]), ink, 1.5 * pen.px, [2 * pen.px, 5 * pen.px]);
    stroke(pen, pad, ink, 1.2 * pen.px);
    pen.ctx.globalAlpha = alpha * 0.1;
    fill(pen, pad, ink);
  });
  const points = drawing(boundingBox([middle], 1.5 * SQUARE), (pen) => {
    pen.ctx.globalAlpha = alpha;
    for (const point of nine) paintPoint(pen, point, risky.includes(point));
  });
  return [patch, points];
}

/** Braking as hard as it can after this move: the points it passes, and whether that line stays on the road. */
function drawStopping(race: VectorRace, point: Landing): Drawing[] {
  const line = [point.at, ...brakingLine(point)].map(inMillimetres);
  if (line.length < 2) return [];
  let { gates } = point;
  let outcome: 'stops' | 'off' | 'finishes' = 'stops';
  for (let i = 1; i < line.length && outcome === 'stops'; i++) {
    const leg = drive(race, gates, line[i - 1]!, line[i]!);
    gates = leg.gates;
    if (leg.finishAt <= 1) outcome = 'finishes';
    else if (leg.exitAt !== Infinity) outcome = 'off';
  }
  const end = line.at(-1)!;
  const draw = (pen: Pen): void => {
    const { px } = pen;
    const inks = inksOf(pen);
    const ink = outcome === 'off' ? inks.off : inks.ink;
    stroke(pen, polyline(line), ink, 1.5 * px, [5 * px, 5 * px]);
    for (const passed of line.slice(1)) fill(pen, circle(passed, 2.5 * px), ink);
    placed(pen, end, bearing(line.at(-2)!, end), () =>
      stroke(pen, new Path2D(`M0 ${-9 * px}V${9 * px}`), ink, 3.5 * px),
    );
    const below = end[1] >= line[0]![1];
    pill(pen, boardText('stoppingPoint'), [end[0], end[1] + (below ? 22 : -22) * px], ink, inks.paper);
  };
  return [drawing(boundingBox(line), draw, 32)];
}

/** The move itself, and the next 3 x 3 grid. */
function drawMove(race: VectorRace, from: Point, point: Landing, colour: Colour): Drawing {
  const to = inMillimetres(point.at);
  const next = point.finishAt <= 1 ? [] : landings(race, point);
  return drawing(boundingBox([from, to, ...next.map(({ at }) => inMillimetres(at))], 0.5 * SQUARE), (pen) => {
    const inks = inksOf(pen);
    const size = dotSize(pen) * 0.55;
    stroke(pen, polyline([from, to]), ballpoint(colour, pen), Math.max(6, 2.5 * pen.px));
    pen.ctx.globalAlpha = 0.8;
    for (const { id, at, status } of next) {
      const spot = inMillimetres(at);
      if (status === 'off') stroke(pen, cross(spot, size * 0.85), inks.off, size * 0.5);
      else if (id === '0,0') stroke(pen, rounded(spot, size * 2, size * 2, 0), inks.ink, size * 0.45);
      else stroke(pen, circle(spot, size), inks.open, size * 0.45);
    }
  });
}

const drawRing = (at: Point, colour: Colour): Drawing =>
  drawing(boundingBox([at], 0.7 * SQUARE), (pen) =>
    stroke(pen, circle(at, dotSize(pen) * 1.75), ballpoint(colour, pen), Math.max(4.5, 2 * pen.px)),
  );

function drawStarts(starts: readonly StartPoint[], alpha: number): Drawing {
  const points = starts.map(({ at }) => inMillimetres(at));
  return drawing(boundingBox(points, SQUARE / 2), (pen) => {
    pen.ctx.globalAlpha = alpha;
    const { paper, open } = inksOf(pen);
    points.forEach((at, i) => {
      stroke(pen, circle(at, START_DOT), paper, START_DOT / 3);
      fill(pen, circle(at, START_DOT), open);
      write(pen, String(i + 1), at, START_DOT * (i < 9 ? 1.5 : 1.1), paper);
    });
  });
}

export function vectorChoices(decision: PendingDecision, preview: string | undefined, help: Help): ChoiceOverlay {
  const race = decision.race as VectorRace;
  const prompt = decision.prompt as VectorPrompt;
  const { colour } = race.entrants[prompt.car]!;
  const alpha = decision.mine ? 1 : FAINT;
  const pointed = prompt.choices.find(({ id }) => id === preview);
  const ring = pointed ? [drawRing(inMillimetres(pointed.at), colour)] : [];
  if (prompt.kind === 'start') {
    return { under: [], over: [drawStarts(prompt.choices, alpha), ...ring], targets: prompt.choices.map(targetOf) };
  }

  const { at, speed } = race.cars[prompt.car]!;
  const from = inMillimetres(at);
  const nine = ninePoints(race, prompt.car);
  const risky = help === 'crashes' && decision.mine ? prompt.choices.filter(doomed(race)) : [];
  const [patch, points] = drawNine(
    nine,
    from,
    colour,
    alpha,
    nine.filter(({ id }) => risky.some((point) => point.id === id)),
  );
  const under = [patch!];
  if (decision.planning) {
    under.push(
      drawing(boundingBox([from], SQUARE), (pen) => {
        pen.ctx.globalAlpha = FAINT;
        placed(pen, from, bearing([0, 0], speed), () => doodledCar(colour).draw(pen));
      }),
    );
  }
  const landing = prompt.choices.find(({ id }) => id === preview);
  if (landing) under.push(drawMove(race, from, landing, colour));
  const stopping = landing && help !== 'none' && landing.finishAt > 1 ? drawStopping(race, landing) : [];
  // The crosses are targets too, so that a tap on one does not fall to the dot beside it.
  return { under, over: [...stopping, points!, ...ring], targets: nine.map(targetOf) };
}
