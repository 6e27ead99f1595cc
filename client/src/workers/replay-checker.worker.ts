import type { Replay } from '@hairpin/shared/protocol/replay';
import { readReplay } from '@hairpin/shared/replay/file';
import { limitReplayBytes } from '@hairpin/shared/replay/limits';
import { type Verdict, verdictInWords, verify } from '@hairpin/shared/replay/verify';
import { expose } from 'comlink';

export interface Finding extends Verdict {
  readonly words: string;
}

async function read(file: File): Promise<Replay> {
  limitReplayBytes(file.size);
  return readReplay(new Uint8Array(await file.arrayBuffer()));
}

function check(replay: Replay): Finding {
  const verdict = verify(replay);
  return { ...verdict, words: verdictInWords(verdict) };
}

const api = { read, check };
export type ReplayChecker = typeof api;
expose(api);
