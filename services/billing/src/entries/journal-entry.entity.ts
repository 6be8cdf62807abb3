import {
  type DocumentLink,
  type JournalEntry,
  type JournalEntryRow,
  pages,
  type RecordDescription,
  type Recurrence,
} from '@fairlead/contracts';
import { after, Bookkeeping, HasLines, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { monthAround } from '../books/financial-year';

@Entity('journal_entry_lines')
export class JournalEntryLineEntity extends LineEntity {
  @Column('uuid') accountId!: string;
  @Column('text') accountCode!: string;
  @Column('text') accountName!: string;
  @Column('text', { nullable: true }) description: string | null = null;
  /** In the base currency. A debit is positive. */
  @Column('numeric') amount!: string;
  @Column('text', { nullable: true }) currency: string | null = null;
  @Column('numeric', { nullable: true }) foreignAmount: string | null = null;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('uuid', { nullable: true }) vesselAssetId: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) jobId: string | null = null;
  @Column('text', { nullable: true }) jobNumber: string | null = null;
}

const MONTHS: Record<Recurrence, number> = { month: 1, quarter: 3, year: 12 };

/** An entry that no other document makes. The database lets only its status and its next repeat change. */
@Entity('journal_entries')
@HasLines(JournalEntryLineEntity)
export class JournalEntryEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('date') date!: string;
  @Column('text') description!: string;
  @Column('text') origin: JournalEntryRow['origin'] = 'hand';
  @Column('text') status: JournalEntryRow['status'] = 'posted';
  @Column('numeric') total!: string;
  @Column('date', { nullable: true }) reversesOn: string | null = null;
  @Column('text', { nullable: true }) repeatEvery: Recurrence | null = null;
  @Column('date', { nullable: true }) repeatUntil: string | null = null;
  /** How often it has been posted again. */
  @Column('integer') @Bookkeeping() repeats = 0;
  @Column('date', { nullable: true }) nextOn: string | null = null;
  @Column('jsonb', { nullable: true }) repeatOf: JournalEntry['repeatOf'] = null;
  @Column('text', { nullable: true }) reason: string | null = null;

  lines: JournalEntryLineEntity[] = [];

  get link(): DocumentLink {
    return { id: this.id, number: this.number, page: pages.journalEntry(this.id) };
  }

  /** Repeats are counted from its own day, and one for a month's last day stays on the last day. */
  planNext(): void {
    if (!this.repeatEvery) return;
    const day = after(this.date, { months: MONTHS[this.repeatEvery] * (this.repeats + 1) });
    const next = this.date === monthAround(this.date).to ? monthAround(day).to : day;
    this.nextOn = next <= (this.repeatUntil ?? next) ? next : null;
  }

  describe(): RecordDescription<'journal-entry'> {
    return { type: 'journal-entry', label: this.number, detail: this.description, divisionIds: [] };
  }
}
