import type { GameId } from '@hairpin/shared/track/track';
import type { CDPSession } from 'playwright-core';
import { results } from '../../e2e/harness/room';
import { addBots, boardAtRest, marshalledRoom, seatedPage } from '../../e2e/testing/racing';
import type { Studio } from './studio';

const WARM_UP = 5;
const REMATCHES = 20;

type Weight = Record<'heapKb' | 'dataKb' | 'detached' | 'listeners' | 'canvases', number>;

/** The heap's objects, arrays, strings and closures. The rest is compiled code and the engine's own records. */
const DATA = new Set(['object', 'array', 'string', 'concatenated string', 'sliced string', 'closure', 'number']);

/** What the page holds after a full collection, from a snapshot of its heap. */
async function weigh(devtools: CDPSession): Promise<Weight> {
  let text = '';
  const append = ({ chunk }: { chunk: string }): void => {
    text += chunk;
  };
  devtools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', append);
  const { snapshot, nodes, strings } = JSON.parse(text);
  const fields: string[] = snapshot.meta.node_fields;
  const held = { dataKb: 0, detached: 0, canvases: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const field = (name: string): number => nodes[at + fields.indexOf(name)];
    const [type, name] = [snapshot.meta.node_types[0][field('type')], strings[field('name')]];
    if (DATA.has(type)) held.dataKb += field('self_size') / 1000;
    // The last board's canvases outlive it, emptied. How many it had depends on its race.
    if (name.includes('<canvas width="0"')) continue;
    if (field('detachedness') === 2) held.detached++;
    if (type === 'native' && /^(Detached )?<canvas/.test(name)) held.canvases++;
  }
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { ...held, heapKb: usedSize / 1000, listeners: jsEventListeners };
}

/** A player's page through whole races against a bot, weighed in the lobby before them and after them. */
export async function overRematches(studio: Studio, game: GameId): Promise<Record<string, number>> {
  const marshal = await marshalledRoom(studio, { game });
  const page = await seatedPage(studio, marshal, { reducedMotion: 'reduce' });
  const devtools = await page.context().newCDPSession(page);
  await addBots(marshal, 1);

  async function race(count: number): Promise<Weight> {
    for (let raced = 0; raced < count; raced++) {
      await marshal.start();
      await results(page).waitFor({ state: 'detached' });
      await boardAtRest(page);
      await marshal.do('autopilot', { seat: marshal.room.seats[0]!.id });
      await results(page).waitFor();
      await boardAtRest(page);
      if (process.stderr.isTTY) process.stderr.write('.');
    }
    await marshal.do('to-lobby');
    await page.getByRole('textbox', { name: 'Invite link' }).waitFor();
    return weigh(devtools);
  }

  const before = await race(WARM_UP);
  const after = await race(REMATCHES);
  await Promise.all([page.close(), marshal.leave()]);
  return {
    heapKb: after.heapKb,
    heapKbARematch: (after.heapKb - before.heapKb) / REMATCHES,
    dataKbARematch: (after.dataKb - before.dataKb) / REMATCHES,
    moreDetached: after.detached - before.detached,
    moreListeners: after.listeners - before.listeners,
    moreCanvases: after.canvases - before.canvases,
  };
}
