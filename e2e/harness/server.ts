import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const COMMAND = join(__dirname, '../../dist/server/hairpin.js');

/** The built server, in a process of its own, on loopback, with a fresh database. */
export class Server {
  port = 0;
  private process: ChildProcess | undefined;

  private constructor(
    readonly dataDir: string,
    private readonly flags: readonly string[],
  ) {}

  static async start(flags: readonly string[] = []): Promise<Server> {
    const server = new Server(await mkdtemp(join(tmpdir(), 'hairpin-e2e-')), flags);
    await server.run();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Starts it, on the port that it had before if it has run. */
  async run(): Promise<void> {
    const where = ['--host', '127.0.0.1', '--port', String(this.port), '--data-dir', this.dataDir];
    const child = spawn(process.execPath, [COMMAND, 'serve', ...where, '--bot-pace', '0', ...this.flags], {
      // No setting comes from the shell that runs the tests.
      env: {},
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = child;
    for await (const line of createInterface(child.stdout)) {
      this.port = Number(/running at .*:(\d+)/.exec(line)?.[1] ?? 0);
      if (this.port) return void child.stdout.resume();
    }
    throw new Error('The server ended without printing its address. Has `npm run build` been run?');
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, 'exit');
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.kill(signal);
    await this.run();
  }

  async stop(): Promise<void> {
    await this.kill();
    await rm(this.dataDir, { recursive: true, force: true });
  }
}
