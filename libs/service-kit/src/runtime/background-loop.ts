import { isOutage } from '../problems/failures';
import { log } from './log';

const LONGEST_REST_AFTER_A_FAILURE_MS = 2000;

/** Resolves to true when there is more to do at once. */
type Step = () => Promise<boolean>;

/** Repeats a step until stopped: at once when woken, and at an interval in case a wake-up was missed. */
export class BackgroundLoop {
  private running: Promise<void> | undefined;
  private stopped = false;
  private woken = false;
  private endRest: (() => void) | undefined;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly step: Step,
  ) {}

  start(): void {
    this.running = this.run();
  }

  wake(): void {
    this.woken = true;
    this.endRest?.();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.wake();
    await this.running;
  }

  private async run(): Promise<void> {
    while (!this.stopped) {
      this.woken = false;
      try {
        if (!(await this.step())) await this.rest(this.intervalMs);
      } catch (error) {
        log[isOutage(error) ? 'debug' : 'error']({ err: error }, `${this.name} failed, and will try again`);
        await this.rest(Math.min(this.intervalMs, LONGEST_REST_AFTER_A_FAILURE_MS));
      }
    }
  }

  private async rest(restMs: number): Promise<void> {
    if (this.woken) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, restMs);
      this.endRest = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
