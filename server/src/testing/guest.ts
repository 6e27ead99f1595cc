import { randomUUID } from 'node:crypto';
import type { Room } from '@colyseus/sdk';
import { chooseFor } from '@hairpin/shared/bots/choose';
import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { RaceLog } from '@hairpin/shared/games/log';
import { prompts } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import type { PostAnswers, Request } from '@hairpin/shared/protocol/api';
import type { Command, CommandOf } from '@hairpin/shared/protocol/commands';
import type { Messages, Reply, You } from '@hairpin/shared/protocol/messages';
import type { RoomView } from '@hairpin/shared/protocol/room';
import type { Refusal } from '@hairpin/shared/refusal';
import type { Track } from '@hairpin/shared/track/track';
import { type Answer, apiClient, OFFLINE } from '../../../client/src/net/api-client';
import type { RaceHeader } from '../../../client/src/net/race-steps';
import { Session } from '../../../client/src/net/session';
import { type Message, openSocket, type RoomSocket } from '../../../client/src/net/socket';
import { beforeTimeout } from './deadline';

interface Bodies extends Messages {
  room: RoomView;
  left: undefined;
}

/** A message from the server, a new state of the room, or the closing of the socket. */
export type Heard = { [Type in keyof Bodies]: [type: Type, body: Bodies[Type]] }[keyof Bodies];

/** Shared by all guests, so that a track is studied once. */
const tracks = new Map<string, Answer<{ track: Track }>>();
const botRandom = new SeededDice('guests');

/** The page's own `Session`, without the page. It records all that it is sent, and can send what a page never would. */
export class Guest {
  key: string = randomUUID();
  /** Every message, as [type, body], and every state, as ['room', view]. */
  heard: Heard[] = [];
  connected = false;
  /** The bot that chooses its moves. */
  level: BotLevel = 'normal';
  // These three are there once it has joined.
  link!: string;
  session!: Session;
  /** For sending raw messages. */
  socket!: Room;
  // These two are there once it has been sent a race.
  log!: RaceLog;
  sync: RaceHeader | undefined;

  /** A page joins again whenever its socket drops. Most tests want to say when. */
  protected reconnects = false;
  private leaving = false;
  private detached: Room | undefined;
  /** The session would quietly ask for steps that the server skipped, but a test should fail. */
  private skippedStep: Error | undefined;
  private readonly waits = new Set<() => void>();
  private readonly api = apiClient((path) => new URL(path, `${this.site.url}/`).href);

  constructor(
    public site: { readonly url: string; untilGone?(socket: Room): Promise<void> },
    public name?: string,
  ) {}

  /** Posts any body at all, and returns the answer as it came. */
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

  /** Opens a link in a new session, as loading a page does. Returns the refusal, if there is one. */
  async join(link = this.link, extra: Partial<Request<'join'>> = {}): Promise<Refusal | undefined> {
    this.session?.close();
    this.leaving = false;
    const { pass, ...always } = extra;
    let refusal: Refusal | undefined;
    const session: Session = new Session(
      { link, pass },
      {
        connect: async (credentials) => {
          const answer = await openSocket(this.api, { key: this.key, name: this.name, ...credentials, ...always });
          refusal = answer.ok ? undefined : answer;
          if (!answer.ok) return answer;
          Object.assign(this, { link, session, socket: answer.raw, connected: true });
          return { ok: true, ...this.recording(answer) };
        },
        getTrack: (id) => this.getTrack(id),
        hasVisited: () => false,
        // A salt is a write to the database that the test did not ask for.
        saltFor: () => undefined,
        updateDiceRecord() {},
        refreshSharedAddress() {},
      },
    );
    session.track.subscribe(() => this.changed());
    session.connection.subscribe((status) => {
      // By then the session has set the timer for its next attempt, which closing clears.
      if (status === 'reconnecting' && (this.leaving || !this.reconnects)) queueMicrotask(() => session.close());
      this.changed();
    });
    session.open();
    const entered = () => session.you.value && session.room.value?.people.length;
    await this.until(() => entered() || session.connection.value === 'closed', 'the room');
    if (refusal === OFFLINE) throw new Error(`${this.name} could not reach ${this.site.url}`);
    return refusal;
  }

  /** Settles once the socket has closed and, if the server is in this process, the server has seen that. */
  async leave() {
    this.leaving = true;
    if (this.connected) this.socket.connection.close();
    await this.until(() => !this.connected, 'its socket to close');
    this.session?.close();
    if (this.socket && this.socket !== this.detached) await this.site.untilGone?.(this.socket);
  }

  /** Comes back as a reloaded page would, and waits for the race. */
  async rejoin() {
    await this.leave();
    this.sync = undefined;
    await this.join();
    await this.until(() => this.synced, 'the room and its race');
  }

  /** Ends the session, but leaves its socket open and hands it over. */
  detach(): Room {
    this.detached = this.socket;
    this.session.close();
    return this.detached;
  }

  /** Settles once whatever came before the answer has been taken in. */
  async do<Type extends Command['type']>(type: Type, fields?: Omit<CommandOf<Type>, 'type'>): Promise<Reply> {
    const reply = await this.session.send({ type, ...fields } as Command);
    if (reply === OFFLINE) throw new Error(`${this.name} had no answer to "${type}".\n${this.lastSeen()}`);
    await this.until(() => true, 'the track');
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
    await Promise.all([this, ...others].map((guest) => guest.until(() => guest.sync?.race === race, `race ${race}`)));
  }

  get you(): You {
    return this.session?.you.value as You;
  }

  get room(): RoomView {
    return this.session?.room.value as RoomView;
  }

  /** Whether it is in the room, with every step of the race if there is one. */
  get synced(): boolean {
    return this.connected && this.session.live.value && !this.awaitsTrack;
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
    // A page holds back a second move for a car, but the server must cope with one.
    if (!this.session.move(car, serial, choice)) this.socket.send('move', [car, serial, choice]);
    await this.until(() => refusal() || (!stale && played()) || !this.connected, `an answer to the move ${choice}`);
    return refusal();
  }

  /** Answers its prompts until the race ends, the socket closes or `enough` says so. */
  async drive(enough: () => unknown = () => false) {
    const done = () => this.race.ended || !this.connected || enough();
    while (!done()) {
      await this.until(() => done() || this.prompt, `its turn, the end of the race or ${enough}`);
      const refusal = !done() && this.prompt ? await this.move() : undefined;
      if (refusal?.code === 'busy') throw new Error('A guest drives faster than this server allows. Raise its limit.');
    }
  }

  /** Tests the condition after each message. It fails just before the test would time out, and says what it last saw. */
  async until(condition: () => unknown, what: unknown = condition): Promise<void> {
    let check!: () => void;
    const held = await new Promise<boolean>((resolve, reject) => {
      check = () => {
        try {
          if (this.skippedStep) throw this.skippedStep;
          if (this.awaitsTrack || !condition()) return;
          resolve(true);
        } catch (fault) {
          reject(fault);
        }
      };
      this.waits.add(check);
      beforeTimeout(() => resolve(false));
      check();
    }).finally(() => this.waits.delete(check));
    if (!held) throw new Error(`${this.name} gave up waiting for ${what}\n${this.lastSeen()}`);
  }

  /** Called with each message before the session takes it in. */
  protected record(...message: Heard): void {
    this.heard.push(message);
    const [type, body] = message;
    if (type === 'step' && this.synced && this.sync?.race === this.room.race && body[0] > this.log.steps.length)
      this.skippedStep = new Error(`${this.name} was sent step ${body[0]} before step ${this.log.steps.length}`);
  }

  private recording(socket: RoomSocket & { readonly raw: Room }): RoomSocket {
    let farewell: Message | undefined;
    return {
      ...socket,
      listen: (session) =>
        socket.listen({
          room: (view) => {
            this.record('room', view);
            session.room(view);
            this.changed();
          },
          message: (message) => {
            this.record(...([message.type, message.body] as Heard));
            // The session closes the socket on hearing this, which would hide a server that left it open.
            if (message.type === 'closed') farewell = message;
            else session.message(message);
            this.changed();
          },
          dropped: () => (farewell ? session.message(farewell) : session.dropped()),
        }),
      close: () => {
        if (socket.raw === this.detached) socket.raw.removeAllListeners();
        else socket.close();
        if (socket.raw !== this.socket) return;
        this.connected = false;
        this.record('left', undefined);
      },
    };
  }

  private async getTrack(id: string): Promise<Answer<{ track: Track }>> {
    const answer = tracks.get(id) ?? (await this.api.getTrack(id));
    if (answer.ok && !tracks.has(id)) tracks.set(id, answer);
    return tracks.get(id) ?? answer;
  }

  /** While this is so, `log` lags behind what it has heard. */
  private get awaitsTrack(): boolean {
    return this.connected && this.session.raceHeader.value !== undefined && !this.session.track.value;
  }

  private changed(): void {
    const header = this.session?.raceHeader.value;
    const track = this.session?.track.value;
    if (header && track) {
      if (header.setup !== this.sync?.setup) this.log = new RaceLog(header.setup, track);
      for (const events of this.session.steps.value.slice(this.log.steps.length)) this.log.add(events);
      this.sync = header;
    }
    for (const check of this.waits) check();
  }

  private lastSeen(): string {
    const { connected, room, log, race, heard } = this;
    const asked = race && prompts(race).map(({ car }) => car);
    const state = { connected, status: room?.status, hold: room?.hold, steps: log?.steps.length, carsAsked: asked };
    const latest = heard.filter(([type]) => type !== 'beat').slice(-3);
    const messages = latest.map(([type, body]) => `\n  ${type} ${JSON.stringify(body ?? '').slice(0, 200)}`);
    return `Last seen: ${JSON.stringify(state)}, after these messages:${messages.join('')}`;
  }
}
