// Takes a seat and drives one Vector race, a square at a time: node example-bot.mjs INVITE_LINK
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';

const [site, link] = process.argv[2].split('/r/');

async function api(path, body) {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const answer = await (await fetch(`${site}/api/${path}`, post)).json();
  if (answer.ok === false) throw new Error(answer.reason);
  return answer;
}

const { reservation } = await api('join', { link, key: randomUUID(), name: 'Tortoise' });
const room = await new Client(site).consumeSeatReservation(reservation);
room.reconnection.enabled = false;
room.onMessage('*', () => {});
const you = await new Promise((told) => room.onMessage('you', told));

while (room.state.status !== 'racing') await new Promise((changed) => room.onStateChange.once(changed));
const car = JSON.parse(room.state.field).findIndex((seat) => room.state.seats.get(seat).owner === you.id);
const { track } = await api(`tracks/${JSON.parse(room.state.track).id}`);

let next = 0;
/** Squares from a point to the waypoint. The route is in millimetres, 50 to a square. */
function away([x, y]) {
  const [toX, toY] = track.route[next % track.route.length];
  return Math.hypot(toX / 50 - x, toY / 50 - y);
}

let wake = () => {};
room.onMessage('step', () => wake());
for (;;) {
  const stepped = new Promise((done) => {
    wake = done;
  });
  const { race, prompts } = await room.request('do', { type: 'look' });
  if (race.ended) break;
  const prompt = prompts.find((open) => open.car === car);
  if (prompt) {
    while (prompt.kind === 'move' && away(race.cars[car].at) < 3) next++;
    const slow = prompt.choices.filter(({ speed = [] }) => speed.every((part) => Math.abs(part) <= 1));
    const [best] = slow.sort((a, b) => away(a.at) - away(b.at));
    room.send('move', [car, race.serial, (best ?? prompt.choices[0]).id]);
  }
  // The server takes 50 messages a second, and a car alone on the track could send more.
  await Promise.all([stepped, setTimeout(50)]);
}
await room.leave();
