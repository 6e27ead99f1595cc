/** A "no" with a code for programs and a reason that a player can read. */
export interface Refusal<Code extends string = string> {
  readonly ok: false;
  readonly code: Code;
  readonly reason: string;
}

export const refuse = <Code extends string>(code: Code, reason: string): Refusal<Code> => ({ ok: false, code, reason });
