import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import { chooseFor } from '@hairpin/shared/bots/choose';
import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { RaceLog } from '@hairpin/shared/games/log';
import { prompts } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import type { PostAnswers, Request } from '@hairpin/shared/protocol/api';
import type { Command, CommandOf } from '@hairpin/shared/protocol/commands';
import type { Messages, RaceSync, Reply, You } from '@hairpin/shared/protocol/messages';
import { type RoomView, readRoom } from '@hairpin/shared/protocol/room';
import type { Refusal } from '@hairpin/shared/refusal';
import type { Track } from '@hairpin/shared/track/track';

interface Bodies extends Messages {
  room: RoomView;
  left: undefined;
}

/** A message from the server, a new state of the room, or the closing of the socket. */
export type Heard = { [Type in keyof Bodies]: [type: Type, body: Bodies[Type]] }[keyof Bodies];

/** Shared by all guests, so that a track is studied once. */
const tracks = new Map<string, Track>();
const botRandom = new SeededDice('guests');

/** A browser without the page: a key, a real socket, and everything that it has been sent. */
export class Guest extends EventEmitter {
  key: string = randomUUID();
  /** Every message, as [type, body], and every state, as ['room', view]. */
  heard: Heard[] = [];
  connected = false;
  /** The bot that chooses its moves. */
  level: BotLevel = 'normal';
  // These four are there once it has joined.
  link!: string;
  socket!: Room;
  you!: You;
  room!: RoomView;
  /** There once it has been sent a race. */
  log!: RaceLog;
  sync: RaceSync | undefined;
  /** The number of the race that it last asked for. */
  private asked = 0;
  private inbox = Promise.resolve();

  constructor(
    public site: { readonly url: string },
    public name?: string,
  ) {
    super();
  }

  async post<Path extends keyof PostAnswers>(path: Path, body: object): Promise<PostAnswers[Path] | Refusal> {
    const response = await fetch(`${this.site.url}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(path === 'tracks' ? body : { key: this.key, ...body }),
    });
    return response.json();
  }

  /** Returns the room's link, or nothing if it is refused. */
  async create(wishes?: Omit<Request<'rooms'>, 'key'>): Promise<string | undefined> {
    const answer = await this.post('rooms', { name: this.name, ...wishes });
    return 'link' in answer ? answer.link : undefined;
  }

  /** Returns the refusal, if there is one. */
  async join(link = this.link, extra: Partial<Request<'join'>> = {}): Promise<Refusal | undefined> {
    const answer = await this.post('join', { link, name: this.name, ...extra });
    if (!('reservation' in answer)) return answer;
    Object.assign(this, { link, you: undefined, room: undefined, asked: 0 });
    const socket = await new Client(this.site.url).consumeSeatReservation<{ toJSON(): object }>(
      answer.reservation as SeatReservation,
    );
    socket.reconnection.enabled = false;
    Object.assign(this, { socket, connected: true });
    socket.onMessage('*', (...message) => this.receive(...(message as Heard)));
    socket.onStateChange((state) => this.receive('room', readRoom(state.toJSON())));
    socket.onLeave(() => this.socket === socket && this.receive('left', undefined));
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
  async do<Type extends Command['type']>(type: Type, fields?: Omit<CommandOf<Type>, 'type'>): Promise<Reply> {
    const reply = await this.socket.request<object, Reply>('do', { type, ...fields });
    await this.inbox;
    return reply;
  }

  set(change: CommandOf<'settings'>['change']): Promise<Reply> {
    return this.do('settings', { change });
  }

  /** Starts a race, and waits until these guests have it too. */
  async start(...others: Guest[]) {
    const race = this.room.race + 1;
    const reply = await this.do('start');
    if (!reply.ok) throw new Error(reply.reason);
    await Promise.all([this, ...others].map((guest) => guest.until(() => guest.sync?.race === race)));
  }

  get race(): Race {
    return this.log?.race;
  }

  get seats() {
    return this.room.seats.filter(({ owner }) => owner === this.you.id);
  }

  get seat() {
    return this.seats[0];
  }

  get car() {
    return this.room.field.indexOf(this.seat?.id ?? '');
  }

  get prompt() {
    const mine = this.seats.map(({ id }) => this.room.field.indexOf(id));
    return this.race && prompts(this.race).find(({ car }) => mine.includes(car));
  }

  all<Type extends keyof Bodies>(type: Type, from = 0): Bodies[Type][] {
    return this.heard
      .slice(from)
      .filter(([heard]) => heard === type)
      .map(([, body]) => body as Bodies[Type]);
  }

  /** Sends a move, a sensible one by default. Returns the refusal, if there is one. */
  async move(
    choice = chooseFor(this.race, this.prompt!, this.level, botRandom),
    car = this.prompt!.car,
    serial = this.race.serial,
  ) {
    const from = this.heard.length;
    const refusal = () => this.all('refused', from)[0];
    const played = () => this.race.serial !== serial || !prompts(this.race).some((prompt) => prompt.car === car);
    const stale = played();
    this.socket.send('move', [car, serial, choice]);
    await this.until(() => refusal() || (!stale && played()) || !this.connected);
    return refusal();
  }

  /** Answers its prompts until the race ends, the socket closes or `enough` says so. */
  async drive(enough: () => unknown = () => false) {
    const done = () => this.race.ended || !this.connected || enough();
    while (!done()) {
      await this.until(() => done() || this.prompt);
      const refusal = !done() && this.prompt ? await this.move() : undefined;
      if (refusal?.code === 'busy') throw new Error('A guest drives faster than this server allows. Raise its limit.');
    }
  }

  until(condition: () => unknown): Promise<void> {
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

  private receive(...message: Heard) {
    this.inbox = this.inbox.then(async () => {
      await this.take(...message);
      this.heard.push(message);
      this.emit('change');
    });
  }

  protected async take(...[type, body]: Heard): Promise<void> {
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
      this.log = new RaceLog(body.setup, tracks.get(body.trackId)!, body.steps);
      this.sync = body;
    } else if (type === 'race' && body.race === this.sync?.race) {
      for (const events of body.steps.slice(this.log.steps.length - body.from)) this.log.add(events);
      this.sync = body;
    }
    if (type === 'step' && this.sync?.race === this.room.race && body[0] === this.log.steps.length)
      this.log.add(body[1]);
  }
}
