import type { Command } from '@hairpin/shared/protocol/commands';
import type { ChatLine, Remark, Reply, You } from '@hairpin/shared/protocol/messages';
import { CHAT_LINES, type RoomView, type SeatView } from '@hairpin/shared/protocol/room';
import type { Track } from '@hairpin/shared/track/track';
import { batch, computed, signal } from '@preact/signals';
import { getTrack } from './api';
import { saltFor, updateDiceRecord } from './dice-records';
import { browserKey, myName, myRooms } from './identity';
import { RaceSteps } from './race-steps';
import { ReconnectingSocket } from './reconnecting-socket';
import { refreshSharedAddress } from './site';
import type { Dial, Message } from './socket';

export interface Notice {
  readonly text: string;
  readonly kind: 'info' | 'error';
}

/** `id` rises by one with each that this page is sent. */
export type Reaction = Remark & { readonly id: number };

const RETRY_MS = 1500;

/** This browser's stay in one room, as signals. It outlasts any number of sockets. */
export class Session {
  readonly room = signal<RoomView>();
  readonly you = signal<You>();
  readonly connection: ReconnectingSocket['connection'];
  readonly refusal: ReconnectingSocket['refusal'];

  private readonly feed = new RaceSteps();
  /** The race that `steps` belong to. Its `setup` stays the same object for as long as `steps` only grows. */
  readonly raceHeader = this.feed.header;
  /** The track of `raceHeader`, once it has been fetched. */
  readonly track = computed(() => {
    const fetched = this.fetched.value;
    return fetched?.id === this.raceHeader.value?.trackId ? fetched?.track : undefined;
  });
  readonly steps = this.feed.steps;
  readonly pending = this.feed.pending;
  /** By car. */
  readonly plans = signal<You['plans']>({});
  readonly chat = signal<readonly ChatLine[]>([]);
  /** What has been typed and not yet sent. It outlasts a change of screen. */
  readonly chatDraft = signal('');
  /** The latest last. */
  readonly reactions = signal<readonly Reaction[]>([]);
  /** The latest. */
  readonly notice = signal<Notice>();

  /** Connected, and not behind the race. Nothing can be played otherwise. */
  readonly live = computed(() => this.connection.value === 'online' && !this.behind.value);
  /** A tab opened by the watch link only watches, even in the host's own browser. */
  private readonly actor = computed(() => (this.you.value?.playLink ? this.you.value.id : undefined));
  /** The host or their stand-in, either of whom may start, pause, and hand a car to a bot. */
  readonly runsPlay = computed(() => this.actor.value !== undefined && this.room.value?.host === this.actor.value);
  readonly standsIn = computed(() => this.runsPlay.value && this.room.value!.awayHost !== '');
  readonly isHost = computed(() => this.runsPlay.value && !this.standsIn.value);
  readonly mySeats = computed(() => this.room.value?.seats.filter(({ owner }) => owner === this.actor.value) ?? []);
  /** The seats that this person has given up, and may take again. */
  readonly keptSeats = computed(() => {
    const you = this.you.value;
    return you?.playLink ? this.room.value!.vacated.filter(({ owner }) => owner === you.id) : [];
  });
  readonly me = computed(() => this.room.value?.people.find(({ id }) => id === this.you.value?.id));
  /** Of the seats on a shared screen, the one with this person's name. */
  readonly ownSeat = computed(() => this.mySeats.value.find(({ name }) => name === this.me.value?.name));
  /** The cars of the current race that this browser drives. */
  readonly myCars = computed(() =>
    this.mySeats.value.map(({ id }) => this.room.value!.field.indexOf(id)).filter((car) => car >= 0),
  );

  /** Whether this browser had not been in the room before. */
  newHere: boolean;

  private readonly line: ReconnectingSocket;
  private readonly behind = signal(false);
  private readonly fetched = signal<{ readonly id: string; readonly track: Track }>();
  private hasJoined = false;
  private fetching = '';
  private salted = '';
  private reacted = 0;
  private clockOffset = 0;
  /** Whether the socket dropped with a move on its way. */
  private moveInDoubt = false;

  /** `credentials` is read at each join: its link may be replaced, and a pass is good only once. */
  constructor(
    readonly credentials: { link: string; pass?: string; password?: string },
    dial: Dial,
  ) {
    this.line = new ReconnectingSocket(
      dial,
      () => ({ ...credentials, key: browserKey(), name: myName.value || undefined }),
      {
        joined: () => {
          // A server that has been started again may have a new address.
          if (this.hasJoined) void refreshSharedAddress();
          this.hasJoined = true;
          this.catchUp();
        },
        room: (view) => this.roomChanged(view),
        message: (message) => batch(() => this.receive(message)),
        dropped: () => {
          this.salted = '';
          this.moveInDoubt = Object.keys(this.pending.value).length > 0;
        },
      },
    );
    this.newHere = !credentials.pass && !myRooms.peek().some(({ link }) => link === credentials.link);
    this.connection = this.line.connection;
    this.refusal = this.line.refusal;
  }

  open(): void {
    this.line.open();
  }

  wake(): void {
    this.line.wake();
  }

  close(): void {
    this.line.close();
  }

  send(command: Command): Promise<Reply> {
    return this.line.ask(command);
  }

  /** Sends a command, and tells the person if it is refused. */
  async act(command: Command): Promise<boolean> {
    const reply = await this.send(command);
    if (reply.ok) return true;
    this.notice.value = { text: reply.reason, kind: 'error' };
    // Drawing the room afresh puts back any switch that the browser has already flipped.
    this.room.value &&= { ...this.room.value };
    return false;
  }

  /** False if it was not sent. A move is sent once or never: it is not kept for a later socket. */
  move(car: number, serial: number, choice: string): boolean {
    if (!this.live.value || car in this.pending.value) return false;
    this.pending.value = { ...this.pending.value, [car]: choice };
    this.line.move([car, serial, choice]);
    return true;
  }

  seatOf(car: number): SeatView | undefined {
    const room = this.room.value;
    return room?.seats.find(({ id }) => id === room.field[car]);
  }

  /** When a prompted car's time runs out, by `Date.now()`. Nothing if no clock is running. */
  deadline(car: number): number | undefined {
    const room = this.room.value;
    if (room?.status !== 'racing' || room.clock === 0 || room.hold) return undefined;
    const { since, ends } = this.feed.clocks.value;
    return ends[car] ?? since + room.clock * 1000;
  }

  /** A server time, such as `graceUntil`, by `Date.now()`. */
  localTime(serverTime: number): number {
    return serverTime + this.clockOffset;
  }

  private roomChanged(view: RoomView): void {
    const before = this.room.value;
    this.room.value = view;
    // The end of a race reveals its seed, which comes with a sync.
    const changed = view.race !== before?.race || view.status !== before.status;
    if (changed && this.connection.value === 'online') this.catchUp();
    this.sendSalt();
  }

  private receive({ type, body }: Message): void {
    switch (type) {
      case 'you':
        this.you.value = body;
        this.plans.value = body.plans;
        this.clockOffset = Date.now() - body.now;
        this.credentials.pass = undefined;
        this.sendSalt();
        break;
      case 'race':
        this.feed.catchUp(body);
        this.caughtUp();
        void this.fetchTrack(body.trackId);
        break;
      case 'step':
        if (this.raceHeader.value?.race !== this.room.value?.race) break;
        if (!this.feed.add(...body) && !this.behind.value) this.catchUp();
        break;
      case 'clocks':
        this.feed.setClocks(body);
        break;
      case 'planned':
        this.plans.value = { ...this.plans.value, [body.car]: body.moves };
        break;
      case 'refused':
        this.pending.value = {};
        this.notice.value = { text: body.reason, kind: 'error' };
        break;
      case 'notice':
        this.notice.value = { text: body, kind: 'info' };
        break;
      case 'chat':
        this.chat.value = [...(body.recent ? [] : this.chat.value), ...body.lines].slice(-CHAT_LINES);
        if (body.recent) this.reactions.value = [];
        break;
      case 'site':
        void refreshSharedAddress();
        break;
      case 'reaction':
        this.reactions.value = [...this.reactions.value, { ...body, id: ++this.reacted }].slice(-CHAT_LINES);
    }
  }

  private catchUp(): void {
    const room = this.room.value;
    this.behind.value = room !== undefined && room.status !== 'lobby';
    if (!this.behind.value) return;
    const race = this.raceHeader.value?.race ?? 0;
    void this.send({ type: 'sync', race, have: this.steps.value.length }).then((reply) => {
      if (!reply.ok) setTimeout(() => this.connection.value === 'online' && this.catchUp(), RETRY_MS);
    });
  }

  private caughtUp(): void {
    this.behind.value = false;
    if (this.room.value?.status === 'racing') updateDiceRecord({ seedHash: this.raceHeader.value!.dice.seedHash });
    if (this.moveInDoubt && Object.keys(this.pending.value).length > 0) {
      this.pending.value = {};
      this.notice.value = { text: 'Your move did not reach the server. Choose again.', kind: 'error' };
    }
    this.moveInDoubt = false;
  }

  private async fetchTrack(id: string): Promise<void> {
    if (id === this.fetching) return;
    this.fetching = id;
    while (id === this.fetching && this.connection.value !== 'closed') {
      const answer = await getTrack(id);
      if (answer.ok && id === this.fetching) {
        this.fetched.value = { id, track: answer.track };
        return;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** A seated browser mixes a value of its own into the next race's dice. */
  private sendSalt(): void {
    const seedHash = this.mySeats.value.length > 0 ? this.room.value!.nextSeedHash : '';
    if (seedHash && seedHash !== this.salted) void this.send({ type: 'salt', seedHash, salt: saltFor(seedHash) });
    this.salted = seedHash;
  }
}
