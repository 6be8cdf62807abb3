import { lackingFor, type Profile } from '@fairlead/contracts';
import { dateAt } from '@fairlead/rules';
import type { KeptPart } from './kept-part';

/** The copy does not hold this, so only the server can say. */
export class NotKept extends Error {}

export interface StoredPart {
  rows: Map<string, unknown>;
  /** When shore last confirmed it. */
  readAt: string;
}

/** A working set at one moment, as one person may see it. */
export class CopyView {
  readonly today: string;
  private readonly presented = new Map<string, unknown[]>();

  constructor(
    protected readonly parts: ReadonlyMap<string, StoredPart>,
    readonly profile: Profile,
    readonly now: string,
  ) {
    this.today = dateAt(now, profile.company.timeZone);
  }

  rows<Row>(part: KeptPart<Row, unknown>): Row[] {
    const rows =
      this.presented.get(part.name) ?? [...this.stored(part).rows.values()].map((row) => this.present(part, row));
    this.presented.set(part.name, rows);
    return rows as Row[];
  }

  /** None where the part is not kept, for what only adds to an answer. */
  rowsIfKept<Row>(part: KeptPart<Row, unknown>): Row[] {
    return this.holds(part) ? this.rows(part) : [];
  }

  find<Row>(part: KeptPart<Row, unknown>, key: string | null | undefined): Row | undefined {
    const row = typeof key === 'string' ? this.parts.get(part.name)?.rows.get(key) : undefined;
    return row === undefined ? undefined : this.present(part, row);
  }

  get<Row>(part: KeptPart<Row, unknown>, key: string): Row {
    const row = this.find(part, key);
    if (row === undefined) throw new NotKept();
    return row;
  }

  only<Row>(part: KeptPart<Row, unknown>): Row {
    return this.get(part, '');
  }

  holds(part: KeptPart<unknown, unknown>): boolean {
    return this.parts.has(part.name) && !lackingFor(part.definition.source, this.profile);
  }

  readAt(part: KeptPart<unknown, unknown>): string {
    return this.stored(part).readAt;
  }

  dayOf(instant: string): string {
    return dateAt(instant, this.profile.company.timeZone);
  }

  private stored(part: KeptPart<unknown, unknown>): StoredPart {
    const stored = this.parts.get(part.name);
    if (!stored || !this.holds(part)) throw new NotKept();
    return stored;
  }

  private present<Row>({ definition }: KeptPart<Row, unknown>, row: unknown): Row {
    return definition.present?.(row as Row, this) ?? (row as Row);
  }
}
