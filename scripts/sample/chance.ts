import { createHash } from 'node:crypto';

/** Seeded luck. Each story has its own, so the order in which stories run changes none of them. */
export class Chance {
  private readonly seed: string;
  private draws = 0;

  constructor(...seed: (string | number)[]) {
    this.seed = seed.join(' ');
  }

  /** A whole number. Both ends are included. */
  between(least: number, most: number): number {
    const digest = createHash('sha256').update(`${this.seed} ${this.draws++}`).digest();
    return least + (digest.readUInt32BE() % (most - least + 1));
  }

  oneIn(odds: number): boolean {
    return this.between(1, odds) === 1;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.between(0, choices.length - 1)] as Choice;
  }

  some<Choice>(count: number, choices: readonly Choice[]): Choice[] {
    const left = [...choices];
    return Array.from({ length: count }).flatMap(() => left.splice(this.between(0, Math.max(left.length - 1, 0)), 1));
  }
}
