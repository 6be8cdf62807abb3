import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { isOutage } from '../problems/failures';
import { log } from './log';

const LONGEST_REST_AFTER_A_FAILURE_MS = 2000;
/** An outage is worth a warning once it has lasted this many tries, and again each time that has doubled. */
const FIRST_WARNED_FAILURE = 8;

/** A test that has written to the database behind the product's back wakes every loop on this channel. */
const WAKE_UPS = 'fairlead.wake';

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
    subscribe(WAKE_UPS, this.wake);
    this.running = this.run();
  }

  readonly wake = (): void => {
    this.woken = true;
    this.endRest?.();
  };

  async stop(): Promise<void> {
    unsubscribe(WAKE_UPS, this.wake);
    this.stopped = true;
    this.wake();
    await this.running;
  }

  private async run(): Promise<void> {
    for (let failures = 0; !this.stopped;) {
      this.woken = false;
      try {
        if (!(await this.step())) await this.rest(this.intervalMs);
        failures = 0;
      } catch (error) {
        const isLasting = ++failures >= FIRST_WARNED_FAILURE && Number.isInteger(Math.log2(failures));
        log[!isOutage(error) ? 'error' : isLasting ? 'warn' : 'debug'](
          { err: error },
          `${this.name} failed, and will try again`,
        );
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
