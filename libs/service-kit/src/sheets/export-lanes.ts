/** Each export holds a connection, and the pool must have some left for all else. */
const EXPORTS_AT_ONCE = 2;

/** Lets a service write only a few files at a time. */
export class ExportLanes {
  private readonly lanes: Promise<unknown>[] = [];

  /** Starts a job at once, or as soon as one of those that are running has ended. */
  async inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    while (this.lanes.length >= EXPORTS_AT_ONCE) await Promise.race(this.lanes);
    const running = job();
    const lane: Promise<unknown> = Promise.allSettled([running]).then(() =>
      this.lanes.splice(this.lanes.indexOf(lane), 1),
    );
    this.lanes.push(lane);
    return running;
  }
}
