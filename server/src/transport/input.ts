import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { en } from 'zod/locales';
import * as z from 'zod/mini';

z.config(en());

/** Checks what a client sent, and names the field at fault. */
export function check<T>(schema: z.ZodMiniType<T>, input: unknown): { ok: true; value: T } | Refusal<'malformed'> {
  const result = schema.safeParse(input);
  if (result.success) return { ok: true, value: result.data };
  const { path, message } = result.error.issues[0]!;
  return refuse('malformed.field', { field: path.join('.') || 'message', cause: message.slice(0, 200) });
}
