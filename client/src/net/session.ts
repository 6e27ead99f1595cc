import type { Command } from '@hairpin/shared/protocol/commands';
import type { ChatLine, Remark, Reply, You } from '@hairpin/shared/protocol/messages';
import type { Notice } from '@hairpin/shared/protocol/notice';
import { CHAT_LINES, type RoomView, type SeatView } from '@hairpin/shared/protocol/room';
import { connectionText as t } from '@hairpin/shared/text/en/connection';
import type { Track } from '@hairpin/shared/track/track';
import { batch, computed, signal } from '@preact/signals';
import type { Answer } from './api-client';
import { RaceSteps } from './race-steps';
import { ReconnectingSocket } from './reconnecting-socket';
import type { Message, RoomSocket } from './socket';

/** What lets a browser into a room. */
export interface Credentials {
  link: string;
  pass?: string;
  password?: string;
}

/** All that a session needs from outside, so that the same code runs in a page and in the server's tests. */
export interface SessionEnvironment {
  /** Joins the room as this browser, with its key and name. */
  connect(credentials: Credentials): Promise<Answer<RoomSocket>>;
  getTrack(id: string): Promise<Answer<{ readonly track: Track }>>;
  hasVisited(link: string): boolean;
  /** What this browser mixes into the dice that a hash fixes, if anything. */
  saltFor(seedHash: string): string | undefined;
  /** Notes a seed's hash that was seen before its race ended, to compare with the replay. */
  updateDiceRecord(seen: { readonly seedHash: string }): void;
  /** Called when the address that friends use may have changed. */
  refreshSharedAddress(): void;
}

interface NoticeText {
  readonly text: string;
  readonly kind: 'info' | 'error';
}

/** `id` rises by one with each reaction that this page is sent. */
export type Reaction = Remark & { readonly id: number };

const RETRY_MS = 1500;

/** What this browser knows of one room, as signals, and the way to act in it. It outlasts any number of sockets. */
export class Session {
  readonly room = signal<RoomView>();
  readonly you = signal<You>();
  readonly connection: ReconnectingSocket['connection'];
  readonly refusal: ReconnectingSocket['refusal'];

  private readonly raceSteps = new RaceSteps();
  /** The race that `steps` belong to. Its `setup` stays the same object for as long as `steps` only grows. */
  readonly raceHeader = this.raceSteps.header;
  /** The track of `raceHeader`, once it has been fetched. */
  readonly track = computed(() => {
    const fetched = this.fetchedTrack.value;
    return fetched?.id === this.raceHeader.value?.trackId ? fetched?.track : undefined;
  });
  readonly steps = this.raceSteps.steps;
  readonly pending = this.raceSteps.pending;
  /** By car. */
  readonly plans = signal<You['plans']>({});
  readonly chat = signal<readonly ChatLine[]>([]);
  /** Kept here so that it outlasts a change of screen. */
  readonly chatDraft = signal('');
  /** The latest last. */
  readonly reactions = signal<readonly Reaction[]>([]);
  /** The latest thing to tell the person. */
  readonly notice = signal<NoticeText>();

  /** Connected, and not behind the race. Nothing can be played otherwise. */
  readonly live = computed(() => this.connection.value === 'online' && !this.behind.value);
  /** A tab opened by the watch link only watches, even in the host's own browser. */
  private readonly playerId = computed(() => (this.you.value?.playLink ? this.you.value.id : undefined));
  /** The host or their stand-in, either of whom may start, pause, and hand a car to a bot. */
  readonly runsPlay = computed(
    () => this.playerId.value !== undefined && this.room.value?.host === this.playerId.value,
  );
  readonly standsIn = computed(() => this.runsPlay.value && this.room.value!.awayHost !== '');
  readonly isHost = computed(() => this.runsPlay.value && !this.standsIn.value);
  readonly mySeats = computed(() => this.room.value?.seats.filter(({ owner }) => owner === this.playerId.value) ?? []);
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

  private readonly socket: ReconnectingSocket;
  private readonly behind = signal(false);
  private readonly fetchedTrack = signal<{ readonly id: string; readonly track: Track }>();
  private hasJoined = false;
  private wantedTrackId = '';
  private saltedSeedHash = '';
  private reactionCount = 0;
  private clockOffset = 0;
  private syncRetry: ReturnType<typeof setTimeout> | undefined;
  /** Whether the socket dropped with a move on its way. */
  private moveInDoubt = false;

  /** `credentials` is read at each join: its link may be replaced, and a pass is good only once. */
  constructor(
    readonly credentials: Credentials,
    private readonly environment: SessionEnvironment,
  ) {
    this.socket = new ReconnectingSocket(() => environment.connect(credentials), {
      joined: () => {
        // A server that has been started again may have a new address.
        if (this.hasJoined) environment.refreshSharedAddress();
        this.hasJoined = true;
        this.catchUp();
      },
      room: (view) => this.roomChanged(view),
      message: (message) => batch(() => this.receive(message)),
      dropped: () => {
        clearTimeout(this.syncRetry);
        this.saltedSeedHash = '';
        this.moveInDoubt = Object.keys(this.pending.value).length > 0;
      },
    });
    this.newHere = !credentials.pass && !environment.hasVisited(credentials.link);
    this.connection = this.socket.connection;
    this.refusal = this.socket.refusal;
  }

  open(): void {
    this.socket.open();
  }

  wake(): void {
    this.socket.wake();
  }

  close(): void {
    this.socket.close();
  }

  send(command: Command): Promise<Reply> {
    return this.socket.request(command);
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
    this.socket.move([car, serial, choice]);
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
    const { since, ends } = this.raceSteps.clocks.value;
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
        this.raceSteps.catchUp(body);
        this.caughtUp();
        void this.fetchTrack(body.trackId);
        break;
      case 'step':
        if (this.raceHeader.value?.race !== this.room.value?.race) break;
        if (!this.raceSteps.add(...body) && !this.behind.value) this.catchUp();
        break;
      case 'clocks':
        this.raceSteps.setClocks(body);
        break;
      case 'planned':
        this.plans.value = { ...this.plans.value, [body.car]: body.moves };
        break;
      case 'refused':
        this.pending.value = {};
        this.notice.value = { text: body.reason, kind: 'error' };
        break;
      case 'coded-notice':
        void this.showNotice(body);
        break;
      case 'chat':
        this.chat.value = [...(body.recent ? [] : this.chat.value), ...body.lines].slice(-CHAT_LINES);
        if (body.recent) this.reactions.value = [];
        break;
      case 'site':
        this.environment.refreshSharedAddress();
        break;
      case 'reaction':
        this.reactions.value = [...this.reactions.value, { ...body, id: ++this.reactionCount }].slice(-CHAT_LINES);
    }
  }

  /** The words are fetched when first needed, to keep them out of the lobby's download. */
  private async showNotice(notice: Notice): Promise<void> {
    const words = await import('@hairpin/shared/protocol/notice').catch(() => undefined);
    if (words) this.notice.value = { text: words.noticeInWords(notice), kind: 'info' };
  }

  private catchUp(): void {
    const room = this.room.value;
    this.behind.value = room !== undefined && room.status !== 'lobby';
    if (!this.behind.value) return;
    const race = this.raceHeader.value?.race ?? 0;
    void this.send({ type: 'sync', race, have: this.steps.value.length }).then((reply) => {
      // Without a socket there is nothing to retry: the next join catches up.
      if (reply.ok || this.connection.value !== 'online') return;
      clearTimeout(this.syncRetry);
      this.syncRetry = setTimeout(() => this.catchUp(), RETRY_MS);
    });
  }

  private caughtUp(): void {
    this.behind.value = false;
    if (this.room.value?.status === 'racing')
      this.environment.updateDiceRecord({ seedHash: this.raceHeader.value!.dice.seedHash });
    if (this.moveInDoubt && Object.keys(this.pending.value).length > 0) {
      this.pending.value = {};
      this.notice.value = { text: t('moveLost'), kind: 'error' };
    }
    this.moveInDoubt = false;
  }

  private async fetchTrack(id: string): Promise<void> {
    if (id === this.wantedTrackId) return;
    this.wantedTrackId = id;
    while (id === this.wantedTrackId && this.connection.value !== 'closed') {
      const answer = await this.environment.getTrack(id);
      if (answer.ok && id === this.wantedTrackId) {
        this.fetchedTrack.value = { id, track: answer.track };
        return;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** A seated browser mixes a value of its own into the next race's dice. */
  private sendSalt(): void {
    const seedHash = this.mySeats.value.length > 0 ? this.room.value!.nextSeedHash : '';
    const salt = seedHash && seedHash !== this.saltedSeedHash && this.environment.saltFor(seedHash);
    if (salt) void this.send({ type: 'salt', seedHash, salt });
    this.saltedSeedHash = seedHash;
  }
}
