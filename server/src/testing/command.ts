import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** What `npm run build` makes, pages and all. */
export const FULL_BUILD = resolve('dist/server/hairpin.js');

/** What Jest's global setup makes: the server alone. */
const TEST_BUILD = resolve('node_modules/.cache/hairpin/server/hairpin.js');

export const scratch = (): string => mkdtempSync(join(tmpdir(), 'hairpin-'));

export interface Launch {
  readonly entry?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Flags for Node itself. */
  readonly node?: readonly string[];
  readonly cwd?: string;
}

/** No setting comes from the shell that runs the tests. */
const invocation = (args: readonly string[], { entry = TEST_BUILD, env, node = [], cwd }: Launch) =>
  [process.execPath, [...node, entry, ...args], { env: { PATH: process.env.PATH, ...env }, cwd }] as const;

/** Runs the command to its end. */
export const hairpin = (
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  launch: Launch = {},
): Promise<{ status: number | string; stdout: string; stderr: string }> =>
  new Promise((done) => {
    execFile(...invocation(args, { ...launch, env }), (fault, stdout, stderr) =>
      done({ status: fault?.code ?? 0, stdout, stderr }),
    );
  });

/** `hairpin serve` as a process of its own, on loopback. It keeps its port and its data through restarts. */
export class ServerProcess {
  port = 0;
  child!: ChildProcessWithoutNullStreams;
  /** All that its latest run has printed. */
  stdout = '';
  stderr = '';
  /** A fresh folder, used unless the flags name another. */
  readonly dataDir = join(tmpdir(), `hairpin-${randomUUID()}`);
  private ended!: Promise<unknown>;

  constructor(
    private readonly flags: readonly string[],
    private readonly launch: Launch,
  ) {}

  /** With no slash at the end. */
  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it, and waits until it prints its address. */
  async run(): Promise<void> {
    const where = ['--host', '127.0.0.1', '--port', String(this.port), '--data-dir', this.dataDir];
    this.child = spawn(...invocation(['serve', ...where, ...this.flags], this.launch));
    this.ended = once(this.child, 'exit');
    this.stdout = '';
    this.stderr = '';
    this.child.stderr.on('data', (text) => {
      this.stderr += text;
    });
    this.port = await new Promise((found, failed) => {
      this.child.stdout.on('data', (text) => {
        this.stdout += text;
        const port = /running at http:\S+:(\d+)\n/.exec(this.stdout)?.[1];
        if (port) found(Number(port));
      });
      this.ended.then(() => failed(new Error(`The server did not start: ${this.stderr}`)), failed);
    });
  }

  /** Answers with its exit code. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.child.kill(signal);
    await this.ended;
    return this.child.exitCode;
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.kill(signal);
    await this.run();
  }

  /** Kills it, and deletes `dataDir`. */
  async stop(): Promise<void> {
    await this.kill();
    await rm(this.dataDir, { recursive: true, force: true });
  }
}

export async function serve(flags: readonly string[] = [], launch: Launch = {}): Promise<ServerProcess> {
  const server = new ServerProcess(flags, launch);
  await server.run();
  return server;
}

export { freePort } from '../../../scripts/free-port';
