import type { Tag } from '@fairlead/contracts';
import { BackgroundLoop, type Bus, type Changes, CHANGES_SUBJECT, clock } from '@fairlead/service-kit';

/** With no nudge, a step runs this often, in case an announcement was lost or another replica left work undone. */
const IDLE_MS = 30_000;

/** Repeats a step at an interval while there is cause to, and otherwise leaves the database in peace. */
export class OnDemandLoop {
  private readonly loop: BackgroundLoop;
  private ranAt = -Infinity;
  private dueAt = Infinity;
  private busyUntil = 0;

  /** The step resolves to true when there is more to do at once. */
  constructor(
    name: string,
    intervalMs: number,
    private readonly step: () => Promise<boolean>,
  ) {
    this.loop = new BackgroundLoop(name, intervalMs, () => this.stepIfDue());
  }

  /** A change with one of the tags, on any replica, is a nudge. */
  start(bus: Bus, followed: readonly Tag[], { atOnce = false } = {}): void {
    bus.onAnnouncement<Changes>(CHANGES_SUBJECT, ({ tags }) => {
      if (!tags.some((tag) => followed.includes(tag))) return;
      this.nudge();
      if (atOnce) this.loop.wake();
    });
    bus.onReconnect(() => this.nudge());
    this.loop.start();
  }

  stop(): Promise<void> {
    return this.loop.stop();
  }

  /** Has the step run at its next turn, or at the first after the given time. */
  nudge(at = -Infinity): void {
    this.dueAt = Math.min(this.dueAt, at);
  }

  /** For a cause that is yet to be committed: has the step run at every turn for a while. */
  keepBusy(milliseconds: number): void {
    this.busyUntil = performance.now() + milliseconds;
  }

  private async stepIfDue(): Promise<boolean> {
    const now = clock.milliseconds();
    if (now < this.dueAt && Math.abs(now - this.ranAt) < IDLE_MS && performance.now() > this.busyUntil) return false;

    [this.ranAt, this.dueAt] = [now, Infinity];
    const more = await this.step().catch((error: unknown) => {
      this.nudge();
      throw error;
    });
    if (more) this.nudge();
    return more;
  }
}
