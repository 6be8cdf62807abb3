import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { SetUpError } from './set-up-error';

export interface PrivateServer {
  url: string;
  /** Ends the server as a crash would. It is started again a moment later. */
  kill(): Promise<void>;
  stop(): Promise<void>;
}

export interface Launch {
  name: string;
  command: string[];
  logFile: string;
  options?: Pick<SpawnOptions, 'env' | 'uid' | 'gid' | 'cwd'>;
  /** An open file that the server gets as descriptor 3. */
  descriptor?: number;
  answers: () => Promise<boolean>;
}

/** Interrupts the server when our end of its input closes, as it does however this process ends. */
const TIED_TO_PARENT = 'exec 9<&0; (read _ <&9; kill -INT $$) >/dev/null 2>&1 & exec "$@" </dev/null 9<&-';

const START_TRIES = 20;
const RESTART_DELAY_MS = 500;

function isRunning(child: ChildProcess | undefined): child is ChildProcess {
  return child?.exitCode === null && child.signalCode === null;
}

/** A server that is started again if it dies, and never outlives this process. */
export class Supervised implements PrivateServer {
  private child: ChildProcess | undefined;
  private stopping = false;
  private supervising: Promise<void> | undefined;

  constructor(
    readonly url: string,
    private readonly launch: Launch,
  ) {}

  /** The first tries may fail while the server of a killed run is still shutting down. */
  async start(): Promise<this> {
    for (let tries = 0; tries < START_TRIES; tries++) {
      const child = await this.spawn();
      while (isRunning(child)) {
        if (await this.launch.answers()) {
          this.supervising = this.supervise();
          return this;
        }
        await delay(50);
      }
      await delay(RESTART_DELAY_MS);
    }
    const lastLines = (await readFile(this.launch.logFile, 'utf8')).trimEnd().split('\n').slice(-4).join('\n');
    throw new SetUpError(`${this.launch.name} did not start. ${this.launch.logFile} ends with:\n${lastLines}`);
  }

  kill(): Promise<void> {
    return this.end('SIGKILL');
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.end('SIGINT');
    await this.supervising;
  }

  private async end(signal: NodeJS.Signals): Promise<void> {
    if (!isRunning(this.child)) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }

  private async supervise(): Promise<void> {
    while (!this.stopping) {
      if (isRunning(this.child)) await once(this.child, 'exit');
      else await this.restart();
    }
    await this.end('SIGINT');
  }

  private async restart(): Promise<void> {
    await delay(RESTART_DELAY_MS);
    if (!this.stopping) await this.spawn();
  }

  private async spawn(): Promise<ChildProcess> {
    const { command, logFile, options, descriptor } = this.launch;
    const log = await open(logFile, 'a');
    // In a process group of its own, Ctrl+C doesn't reach the server before those who use it have finished.
    const child = spawn('/bin/sh', ['-c', TIED_TO_PARENT, 'sh', ...command], {
      ...options,
      detached: true,
      stdio: ['pipe', log.fd, log.fd, descriptor ?? 'ignore'],
    });
    this.child = child;
    await log.close();
    return child;
  }
}
