import { unavailable } from '@fairlead/rules';

const MOST_WAITING = 50;

/** Lets only a few jobs run at a time, and the rest in the order of their coming. */
export class Lane {
  private running = 0;
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly width: number,
    private readonly patienceMs: number,
  ) {}

  async inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    if (this.running < this.width) this.running += 1;
    else await this.turn();
    try {
      return await job();
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.running -= 1;
    }
  }

  private turn(): Promise<void> {
    const busy = unavailable('busy', 'Other exports and imports are ahead of this one. Try again in a minute.');
    if (this.waiting.size >= MOST_WAITING) throw busy;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.waiting.delete(go) && reject(busy), this.patienceMs);
      const go = (): void => {
        clearTimeout(timer);
        this.waiting.delete(go);
        resolve();
      };
      this.waiting.add(go);
    });
  }
}
