import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { eventually } from './waiting';

export const workspaceRoot = join(__dirname, '..', '..', '..');

/** The built `fairlead` command, running as users run it. */
export class FairleadProcess {
  output = '';
  private child: ChildProcess;

  constructor(
    private readonly command: string[],
    private readonly env: Record<string, string>,
  ) {
    this.child = this.fork(workspaceRoot);
  }

  get url(): string {
    return `http://127.0.0.1:${this.env.PORT ?? ''}`;
  }

  get mqttUrl(): string {
    return `mqtt://127.0.0.1:${this.env.MQTT_PORT ?? ''}`;
  }

  get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  async ready(): Promise<this> {
    await eventually(async () => {
      if (this.isRunning && !(await fetch(`${this.url}/readyz`)).ok) throw new Error(`Not ready:\n${this.output}`);
    }, 60_000);
    if (!this.isRunning) throw new Error(`fairlead ${this.command.join(' ')} ended:\n${this.output}`);
    return this;
  }

  /** Resolves to the exit code. */
  async ended(): Promise<number | null> {
    if (this.isRunning) await once(this.child, 'close');
    return this.child.exitCode;
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }

  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    this.signal(signal);
    return this.ended();
  }

  /** Another installation's folder makes it an upgrade. */
  startAgain(installation = workspaceRoot): Promise<this> {
    this.child = this.fork(installation);
    return this.ready();
  }

  shiftClock(offsetMs: number): Promise<void> {
    return this.tell({ offsetMs });
  }

  wake(): Promise<void> {
    return this.tell('wake');
  }

  private async tell(message: 'wake' | { offsetMs: number }): Promise<void> {
    if (!this.isRunning) return;
    this.child.send(message);
    await once(this.child, 'message');
  }

  private fork(installation: string): ChildProcess {
    const { PATH, HOME, TMPDIR, XDG_CACHE_HOME } = process.env;
    const child = fork(join(installation, 'dist/server/fairlead.js'), this.command, {
      env: { PATH, HOME, TMPDIR, XDG_CACHE_HOME, ...this.env },
      execArgv: ['--require', join(__dirname, 'settable-clock.cjs')],
      silent: true,
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    }
    return child;
  }
}
