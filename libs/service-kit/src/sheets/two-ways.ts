import { LRUCache } from 'lru-cache';

/** What only a file's owner can settle. */
export type OpenQuestion = 'numbers' | 'dates';

export type Reading = { value: unknown } | { error: string; open?: OpenQuestion };

/** What a text means under each convention that allows it. */
export type Interpretations<Convention extends string> = Partial<Record<Convention, string>>;

/** Reads texts that follow one of two conventions: the one stated, or else the only one that the file shows. */
export class TwoWayReader<Convention extends string> {
  protected readonly shown = new Set<Convention>();
  private readonly readings: LRUCache<string, Interpretations<Convention>>;

  constructor(
    private readonly conventions: readonly [Convention, Convention],
    readingsOf: (text: string) => Interpretations<Convention>,
    protected readonly stated?: Convention,
  ) {
    this.readings = new LRUCache({ max: 2000, memoMethod: readingsOf });
  }

  /** Every text of the file is seen before any is read. */
  see(text: string): void {
    if (this.stated) return;
    const readings = this.readings.memo(text);
    const [only, other] = this.conventions.filter((convention) => readings[convention]);
    if (only && !other) this.shown.add(only);
  }

  /** None, one, or two where the text is ambiguous. */
  protected meaningsOf(text: string): string[] {
    const readings = this.readings.memo(text);
    const settled = this.shown.size === 1 ? [...this.shown] : this.conventions;
    const meanings = (this.stated ? [this.stated] : settled).map((convention) => readings[convention]);
    return [...new Set(meanings)].filter((meaning) => meaning !== undefined);
  }
}
