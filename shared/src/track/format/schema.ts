import * as z from 'zod/mini';
import { SQUARE } from '../../geometry/point';
import { trackFileText as t } from '../../text/en/workshop/track-file';
import type { SourcesOf } from '../../text/messages';
import { GAMES, MAX_CARS, type Track } from '../track';
import type { TrackFile } from './file';
import { MAX_COORDINATE, MAX_NAME, MAX_POINTS, MAX_SIDE } from './limits';

type Rule<Key = keyof SourcesOf<typeof t>> = Key extends `field.${string}` ? Key : never;

/** Zod hands back the message that a check was given. Here that is the key of a sentence, which needs the field's path. */
const must = (rule: Rule): string => rule;

const FAR = must('field.coordinate');
const coordinate = z.number(FAR).check(z.gte(-MAX_COORDINATE, FAR), z.lte(MAX_COORDINATE, FAR));
const flag = z.boolean(must('field.flag'));
const NAME = must('field.name');
const name = z.string(NAME).check(z.trim(), z.minLength(1, NAME), z.maxLength(MAX_NAME, NAME));

const centreLine = z.object({
  kind: z.literal('line'),
  points: z
    .array(z.tuple([coordinate, coordinate], must('field.point')), must('field.points'))
    .check(z.maxLength(MAX_POINTS, must('field.fewerPoints'))),
  width: z.number(must('field.number')),
  closed: flag,
  smooth: flag,
});

const squareMap = z.object({
  kind: z.literal('map'),
  rows: z.array(z.string(must('field.text')).check(z.regex(/^[#.SF]*$/, must('field.marks'))), must('field.list')),
});

const trackFileSchema: z.ZodMiniType<TrackFile> = z.object(
  {
    format: z.literal('hairpin-track', must('field.format')),
    version: z.literal(1, must('field.version')),
    name,
    shape: z.discriminatedUnion('kind', [centreLine, squareMap], must('field.shape')),
  },
  must('field.whole'),
);

/** Checks parsed JSON, and throws an error that names the first thing wrong with it. */
export function toTrackFile(json: unknown): TrackFile {
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > 1) {
    throw new Error(t('newer', { version }));
  }
  const result = trackFileSchema.safeParse(json);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const limits = { far: MAX_COORDINATE, letters: MAX_NAME, points: MAX_POINTS };
  throw new Error(t(message as Rule, { path: path.join('.'), ...limits }));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (fault) {
    throw new Error(t('notJson', { cause: (fault as Error).message.replace(/\s+/g, ' ') }));
  }
}

export const parseTrackFile = (text: string): TrackFile => toTrackFile(parseJson(text));

/** JSON with a point or a row to a line, so that a map can be read and a change can be seen. */
export function writeTrackFile({ format, version, name, shape }: TrackFile): string {
  const text = JSON.stringify({ format, version, name, shape }, null, 2);
  return `${text.replace(/\[\n +([^\s"]+),\n +([^\s"]+)\n +\]/g, '[$1, $2]')}\n`;
}

const whole = (most: number): z.ZodMiniType<number> => z.int().check(z.gte(-most), z.lte(most));
const millimetre = whole(100 * MAX_COORDINATE);
const place = z.tuple([millimetre, millimetre]);
const coordinates = (group: number): z.ZodMiniType<number[]> =>
  z.array(millimetre).check(z.refine((list) => list.length >= 4 && list.length % group === 0));

/** Whatever is indexed by position takes memory by area, so a track from outside must be no larger than ours can be. */
function fits({ edge, gates, startRows }: Track): boolean {
  const starts = startRows.flat().flatMap(([x, y]) => [x * SQUARE, y * SQUARE]);
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  for (const list of [...edge, ...gates, starts]) {
    list.forEach((value, i) => {
      low[i % 2] = Math.min(low[i % 2]!, value);
      high[i % 2] = Math.max(high[i % 2]!, value);
    });
  }
  return [0, 1].every((axis) => high[axis]! - low[axis]! <= 1.5 * MAX_SIDE * SQUARE);
}

/** A compiled track, as a replay file holds it. */
export const trackSchema: z.ZodMiniType<Track> = z
  .object({
    version: z.literal(1),
    name,
    circuit: z.boolean(),
    games: z.array(z.enum(GAMES)).check(z.minLength(1)),
    edge: z.array(coordinates(2)).check(z.minLength(1)),
    gates: z.array(coordinates(4)).check(z.minLength(1), z.maxLength(500)),
    startRows: z.array(z.array(place).check(z.minLength(1))).check(z.minLength(1)),
    grid: z.array(z.object({ at: place, heading: z.literal([0, 1, 2, 3, 4, 5, 6, 7]) })).check(z.maxLength(MAX_CARS)),
    route: z.array(place).check(z.minLength(2)),
    length: z.number().check(z.gte(0)),
  })
  .check(z.refine(fits));
