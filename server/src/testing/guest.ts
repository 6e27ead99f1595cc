import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Client } from '@colyseus/sdk';
import { chooseFor } from '@hairpin/shared/bots/choose';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { RaceLog } from '@hairpin/shared/games/log';
import { prompts } from '@hairpin/shared/games/play';
import { readRoom } from '@hairpin/shared/protocol/room';

/** Shared by all guests, so that a track is studied once. */
const tracks = new Map();
const whim = new SeededDice('guests');

/** A browser without the page: a key, a real socket, and everything that it has been sent. */
export class Guest extends EventEmitter {
  key = randomUUID();
  /** Every message, as [type, body], and every state, as ['room', view]. */
  heard = [];
  connected = false;
  /** The bot that chooses its moves. */
  level = 'normal';
  private inbox = Promise.resolve();

  constructor(
    public site,
    public name,
  ) {
    super();
  }

  async post(path, body) {
    const response = await fetch(`${this.site.url}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(path === 'tracks' ? body : { key: this.key, ...body }),
    });
    return response.json();
  }

  async create(wishes) {
    return (await this.post('rooms', { name: this.name, ...wishes })).link;
  }

  /** Returns the refusal, if there is one. */
  async join(link = this.link, extra = {}) {
    const answer = await this.post('join', { link, name: this.name, ...extra });
    if (!answer.reservation) return answer;
    Object.assign(this, { link, you: undefined, room: undefined, asked: 0 });
    const socket = await new Client(this.site.url).consumeSeatReservation(answer.reservation);
    socket.reconnection.enabled = false;
    Object.assign(this, { socket, connected: true });
    socket.onMessage('*', (type, body) => this.receive(type, body));
    socket.onStateChange((state) => this.receive('room', readRoom(state.toJSON())));
    socket.onLeave(() => this.socket === socket && this.receive('left'));
    await this.until(() => (this.you && this.room?.people.length > 0) || !this.connected);
    return undefined;
  }

  async leave() {
    if (!this.connected) return;
    this.socket.connection.close();
    await this.until(() => !this.connected);
  }

  /** Comes back as a reloaded page would, and waits for the race. */
  async rejoin() {
    await this.leave();
    this.sync = undefined;
    await this.join();
    await this.until(() => this.room.race === 0 || this.sync);
  }

  /** Settles once whatever came before the answer has been taken in. */
  async do(type, fields = {}) {
    const reply = await this.socket.request('do', { type, ...fields });
    await this.inbox;
    return reply;
  }

  set(change) {
    return this.do('settings', { change });
  }

  /** Starts a race, and waits until these guests have it too. */
  async start(...others) {
    const race = this.room.race + 1;
    const reply = await this.do('start');
    if (!reply.ok) throw new Error(reply.reason);
    await Promise.all([this, ...others].map((guest) => guest.until(() => guest.sync?.race === race)));
  }

  get race() {
    return this.log?.race;
  }

  get seats() {
    return this.room.seats.filter(({ owner }) => owner === this.you.id);
  }

  get seat() {
    return this.seats[0];
  }

  get car() {
    return this.room.field.indexOf(this.seat?.id);
  }

  get prompt() {
    const mine = this.seats.map(({ id }) => this.room.field.indexOf(id));
    return this.race && prompts(this.race).find(({ car }) => mine.includes(car));
  }

  all(type) {
    return this.heard.filter(([heard]) => heard === type).map(([, body]) => body);
  }

  /** Sends a move, a sensible one by default. Returns the refusal, if there is one. */
  async move(
    choice = chooseFor(this.race, this.prompt, this.level, whim),
    car = this.prompt.car,
    serial = this.race.serial,
  ) {
    const from = this.heard.length;
    const refusal = () => this.heard.slice(from).find(([type]) => type === 'refused')?.[1];
    const played = () => this.race.serial !== serial || !prompts(this.race).some((prompt) => prompt.car === car);
    const stale = played();
    this.socket.send('move', [car, serial, choice]);
    await this.until(() => refusal() || (!stale && played()) || !this.connected);
    return refusal();
  }

  /** Answers its prompts until the race ends, the socket closes or `enough` says so. */
  async drive(enough = () => false) {
    const done = () => this.race.ended || !this.connected || enough();
    while (!done()) {
      await this.until(() => done() || this.prompt);
      const refusal = !done() && this.prompt && (await this.move());
      if (refusal?.code === 'busy') throw new Error('A guest drives faster than this server allows. Raise its limit.');
    }
  }

  until(condition) {
    return new Promise((resolve) => {
      const look = () => {
        if (!condition()) return;
        this.off('change', look);
        resolve(undefined);
      };
      this.on('change', look);
      look();
    });
  }

  private receive(type, body) {
    this.inbox = this.inbox.then(async () => {
      await this.take(type, body);
      this.heard.push([type, body]);
      this.emit('change');
    });
  }

  private async take(type, body) {
    if (type === 'left') this.connected = false;
    if (type === 'you') this.you = body;
    if (type === 'room') this.room = body;
    if (type === 'room' && body.race !== this.asked) {
      this.asked = body.race;
      this.socket.send('do', { type: 'sync', race: body.race, have: 0 });
    }
    if (type === 'race' && body.from === 0) {
      if (!tracks.has(body.trackId)) {
        const { track } = await (await fetch(`${this.site.url}/api/tracks/${body.trackId}`)).json();
        if (!tracks.has(body.trackId)) tracks.set(body.trackId, track);
      }
      this.log = new RaceLog(body.setup, tracks.get(body.trackId), body.steps);
      this.sync = body;
    } else if (type === 'race' && body.race === this.sync?.race) {
      for (const events of body.steps.slice(this.log.steps.length - body.from)) this.log.add(events);
      this.sync = body;
    }
    if (type === 'step' && this.sync?.race === this.room.race && body[0] === this.log.steps.length)
      this.log.add(body[1]);
  }
}
