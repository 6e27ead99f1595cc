import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client, type Room } from '@colyseus/sdk';
import { RaceLog } from '@hairpin/shared/games/log';
import { prompts } from '@hairpin/shared/games/play';
import type { Prompt, Race, RaceEvent } from '@hairpin/shared/games/types';
import type { VectorRace } from '@hairpin/shared/games/vector/state';
import type { Command } from '@hairpin/shared/protocol/commands';
import type { Messages, Reply } from '@hairpin/shared/protocol/messages';
import type { Settings } from '@hairpin/shared/protocol/room';
import { FULL_BUILD, freePort, type ServerProcess } from '../../server/src/testing/command';
import { startMetered, WORK_DIR } from './metered';
import { CLIENTS, outcomeOf, PLAYERS, type Script, TRACK } from './script';
import { Table } from './table';

/** Every limit is still checked. These are raised since all clients share an address, and none stops to think. */
const RAISED = ['messagesPerSecond', 'socketsPerAddress', 'requestsPerMinute', 'roomsPerHour'];

export interface Hairpin {
  readonly server: ServerProcess;
  readonly dataDir: string;
  metric(name: string): Promise<number>;
  stop(): Promise<void>;
}

export async function startHairpin(): Promise<Hairpin> {
  mkdirSync(WORK_DIR, { recursive: true });
  const dataDir = mkdtempSync(join(WORK_DIR, 'data-'));
  const metricsPort = String(await freePort());
  const limits = RAISED.map((name) => `${name}=1000000`).join(',');
  const flags = ['--data-dir', dataDir, '--limit', limits, '--metrics-port', metricsPort];
  const server = await startMetered(FULL_BUILD, flags);
  return {
    server,
    dataDir,
    async metric(name) {
      const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
      return Number(new RegExp(`^${name} (.+)`, 'm').exec(text)![1]);
    },
    async stop() {
      await server.kill();
      rmSync(dataDir, { recursive: true });
    },
  };
}

export interface Party {
  readonly settings: Partial<Settings>;
  readonly choose: (race: Race, prompt: Prompt, played: number) => string;
  /** What the race must come to, where that is known beforehand. */
  readonly outcome?: string;
  readonly players?: number;
  readonly clients?: number;
  readonly bots?: number;
}

export const scripted = ({ setup, moves, outcome }: Script): Party => ({
  settings: { game: 'vector', laps: setup.laps },
  choose: (_race, _prompt, played) => moves[played]!.choice,
  outcome,
});

export async function post<T>(url: string, path: string, body: object): Promise<T> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  assert(response.ok, `api/${path} answered ${response.status}`);
  return response.json() as Promise<T>;
}

/** Clients of the real server, through the SDK that the page uses. */
export class HairpinTable extends Table {
  link = '';
  private readonly sockets: Room[] = [];
  private readonly steps: (readonly RaceEvent[])[][] = [];
  private log: RaceLog | undefined;

  private constructor(
    private readonly url: string,
    private readonly party: Party,
  ) {
    super();
    this.players = party.players ?? PLAYERS;
  }

  static async open(url: string, party: Party): Promise<HairpinTable> {
    const run = new HairpinTable(url, party);
    const key = randomUUID();
    run.link = (await post<{ link: string }>(url, 'rooms', { key })).link;
    const { watchLink } = await run.join(run.link, key);
    for (let client = 1; client < (party.clients ?? CLIENTS); client++)
      await run.join(client < run.players ? run.link : watchLink, randomUUID());
    // The longest clock, so that it runs as usual but outlasts the other servers' slices.
    await run.ask({ type: 'settings', change: { clock: 60, ...party.settings } } as Command);
    for (let bot = 0; bot < (party.bots ?? 0); bot++) await run.ask({ type: 'add-bot', level: 'normal' });
    return run;
  }

  async start(): Promise<void> {
    if (this.party.settings.game === 'delta') {
      // Without standing answers, every one of a player's moves comes over its socket.
      const seats: string[] = [...this.sockets[0]!.state.seats.keys()];
      for (let player = 0; player < this.players; player++)
        await this.ask({ type: 'orders', seat: seats[player]!, orders: [] }, player);
    }
    await this.ask({ type: 'start' });
    await Promise.all(this.sockets.map((_, client) => this.ask({ type: 'sync', race: 1, have: 0 }, client)));
  }

  get events(): number {
    return this.log!.steps.flat().length;
  }

  get lap(): number {
    return 1 + Math.floor(this.log!.race.cars[0]!.gates / TRACK.gates.length);
  }

  /** The prompt of a car that this table drives. */
  private get prompt(): Prompt | undefined {
    return prompts(this.log!.race).find(({ car }) => car < this.players);
  }

  /** Also while it is a bot's move, when there is nothing to send. */
  get over(): boolean {
    return !this.prompt;
  }

  protected send(): number {
    const { race } = this.log!;
    const prompt = this.prompt!;
    this.sockets[prompt.car]!.send('move', [prompt.car, race.serial, this.party.choose(race, prompt, this.played)]);
    return prompt.car;
  }

  protected checkClient(client: number): void {
    const steps = this.steps[client]!;
    assert.deepEqual(steps, this.log!.steps.slice(0, steps.length));
    if (this.party.outcome && this.over)
      assert.equal(outcomeOf(new RaceLog(this.log!.race, TRACK, steps).race as VectorRace), this.party.outcome);
  }

  close(): void {
    for (const socket of this.sockets) socket.connection.close();
  }

  private async ask(command: Command, client = 0): Promise<void> {
    const reply = await this.sockets[client]!.request<Command, Reply>('do', command, { timeout: 60_000 });
    assert(reply.ok, JSON.stringify(reply));
  }

  private async join(link: string, key: string): Promise<Messages['you']> {
    const { reservation } = await post<{ reservation: never }>(this.url, 'join', { link, key });
    const socket = await new Client(this.url).consumeSeatReservation(reservation);
    const client = this.sockets.push(socket) - 1;
    this.steps.push([]);
    socket.reconnection.enabled = false;
    socket.onMessage('*', () => {});
    socket.onMessage('refused', ({ reason }: Messages['refused']) => assert.fail(reason));
    socket.onMessage('race', ({ setup, from, steps }: Messages['race']) => {
      this.log ??= new RaceLog(setup, TRACK);
      steps.forEach((events, index) => void this.take(client, from + index, events));
    });
    socket.onMessage('step', ([n, events]: Messages['step']) => this.take(client, n, events));
    return new Promise((told) => socket.onMessage('you', told));
  }

  private take(client: number, n: number, events: readonly RaceEvent[]): void {
    if (n !== this.steps[client]!.length) return;
    this.steps[client]!.push(events);
    if (n === this.log!.steps.length) this.log!.add(events);
    // The server's bots move too.
    this.played = Math.max(this.played, n);
    this.saw(client, n);
  }
}
