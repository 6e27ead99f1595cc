import { runInNewContext } from 'node:vm';
import type { Replay } from '@hairpin/shared/protocol/replay';
import { limitReplayBytes, VERIFY_SECONDS } from '@hairpin/shared/replay/limits';
import type { Verdict } from '@hairpin/shared/replay/verify';
import { Command } from 'commander';
import { readInput } from '../../files/input-file';

async function check(path: string): Promise<{ replay: Replay; verdict: Verdict; words: string }> {
  const [{ readReplay }, { verify, verdictInWords }] = await Promise.all([
    import('@hairpin/shared/replay/file'),
    import('@hairpin/shared/replay/verify'),
  ]);
  return readInput(path, 'replay', limitReplayBytes, (bytes) => {
    const replay = readReplay(bytes);
    const status = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
    const work = (): Verdict =>
      verify(replay, (done) => done % 2000 === 0 && status(`Step ${done} of ${replay.steps.length}`));
    try {
      // Only a script's timeout can interrupt work that never yields.
      const verdict: Verdict = runInNewContext('work()', { work }, { timeout: VERIFY_SECONDS * 1000 });
      return { replay, verdict, words: verdictInWords(verdict) };
    } finally {
      status('');
    }
  });
}

export const verifyCommand = new Command('verify')
  .description('Check that every roll and move of a replay follows from its seed and the rules.')
  .argument('<replay>', 'a file downloaded from a replay page')
  .option('--json', 'print one JSON object')
  .action(async (path: string, { json }: { readonly json?: boolean }) => {
    const { replay, verdict, words } = await check(path).catch((fault: Error) => {
      if (json) console.log(JSON.stringify({ ok: false, error: fault.message }));
      throw fault;
    });
    if (json) console.log(JSON.stringify({ ...verdict, message: words }));
    else {
      if (verdict.ok) console.log(words);
      console.log(`Seed hash: ${verdict.seedHash}\nLog hash:  ${verdict.logHash}`);
      console.log(`Players' values: ${replay.dice.salts.join(' ') || 'none'}`);
      console.log('A file can be forged whole, so compare these with "Check the dice" in a browser that saw the race.');
    }
    if (!verdict.ok) throw new Error(words);
  });
