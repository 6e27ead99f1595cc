import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod/mini';
import { id } from '../protocol/fields';
import type { Replay } from '../protocol/replay';
import { replayFileText as t } from '../text/en/study/replay-file';
import { parseJson, trackSchema } from '../track/format/schema';
import { MAX_CARS } from '../track/track';
import { limitReplayBytes, MAX_EVENTS, MAX_VALUES } from './limits';
import { pathInWords } from './path';
import { setupSchema } from './setup-schema';
import { stepSchema } from './step-schema';
import { faultIn } from './validate';

const diceSchema = z.object({
  seedHash: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  secret: id,
  salts: z.array(id).check(z.maxLength(MAX_CARS)),
});

/** The schema would list a fault for each of millions of values, so they are counted first. */
function isHuge(json: unknown): boolean {
  const values = [json];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const inner of Array.isArray(value) ? value : Object.values(value)) {
      if (values.push(inner) > MAX_VALUES) return true;
    }
  }
  return false;
}

function issueInWords(issue: z.core.$ZodIssue, path: string): string {
  const size = 'origin' in issue && (issue.origin === 'array' || issue.origin === 'string');
  if (issue.input === undefined) return t('field.missing', { path });
  if (issue.code === 'invalid_type') return t('field.type', { path, type: issue.expected });
  if (issue.code === 'too_big') return t(size ? 'field.long' : 'field.high', { path, most: `${issue.maximum}` });
  if (issue.code === 'too_small') return t(size ? 'field.short' : 'field.low', { path, least: `${issue.minimum}` });
  return t('field.unknown', { path });
}

function part<T>(schema: z.ZodMiniType<T>, json: unknown, ...at: PropertyKey[]): T {
  if (isHuge(json)) throw new Error(t('field.large', { path: pathInWords(at) }));
  const result = schema.safeParse(json, { reportInput: true });
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  throw new Error(issueInWords(issue, pathInWords([...at, ...issue.path])));
}

/** Checks parsed JSON, and throws an error that names the first thing wrong with it. */
export function toReplay(json: unknown): Replay {
  const file: Record<string, unknown> = Object(json);
  if (file.format === 'hairpin-track') throw new Error(t('isTrack'));
  if (file.format !== 'hairpin-replay') throw new Error(t('notReplay'));
  if (typeof file.version === 'number' && file.version > 1) {
    throw new Error(t('newer', { version: file.version }));
  }
  const version = part(z.literal(1), file.version, 'version');
  const setup = part(setupSchema, file.setup, 'setup');
  const track = part(trackSchema, file.track, 'track');
  const dice = part(diceSchema, file.dice, 'dice');
  if (!Array.isArray(file.steps) || file.steps.length === 0) throw new Error(t('noSteps'));
  const schema = stepSchema(setup);
  let events = 0;
  const steps = file.steps.map((unread, n) => {
    const step = part(schema, unread, 'steps', n);
    events += Math.max(1, step.events.length);
    if (events > MAX_EVENTS) throw new Error(t('tooManyEvents'));
    return step;
  });
  const replay: Replay = { format: file.format, version, setup, track, dice, steps };
  const fault = faultIn(replay);
  if (fault) throw new Error(t(fault.code, { step: fault.step ?? 0 }));
  return replay;
}

/** Reads a replay file, which may be from anyone. Throws an error with a plain message if it cannot. */
export function readReplay(bytes: Uint8Array): Replay {
  limitReplayBytes(bytes.length);
  const text = legacyHookDecode(bytes, 'utf-8').trim();
  if (text === '') throw new Error(t('empty'));
  if (!text.startsWith('{')) throw new Error(t('notReplay'));
  return toReplay(parseJson(text));
}
