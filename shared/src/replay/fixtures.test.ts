import { readFileSync } from 'node:fs';
import { RaceLog } from '../games/log';
import { readReplay } from './file';
import { verify } from './verify';

// People keep their files, so these are never written again. If one fails its check after a change to the rules,
// raise RULES_VERSION. If one no longer opens, mend the reader.
test.each([
  ['vector', { winner: 1, rolls: 1, logHash: 'b96b698891a556700e1eb1c15c72b4168331bfac370edcf08a0ad526d931b026' }],
  ['delta', { winner: 0, rolls: 135, logHash: 'aa9e302315d1af54a5ee6a4660608035100eaaadba5cd5b02ad4a1b3d4b8b67d' }],
])('a %s replay in version 1 of the format still opens, ends as it did and passes its check', (game, was) => {
  const replay = readReplay(readFileSync(`shared/src/replay/fixtures/version-1-${game}.json`));
  const { race } = new RaceLog(
    replay.setup,
    replay.track,
    replay.steps.map(({ events }) => events),
  );
  expect(race).toMatchObject({ ended: 'complete', placed: [was.winner] });
  const { fault, rolls, logHash } = verify(replay);
  expect({ fault, rolls, logHash }).toEqual({ rolls: was.rolls, logHash: was.logHash });
});
