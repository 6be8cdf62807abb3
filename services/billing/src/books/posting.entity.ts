import type { CostKind, DocumentKey, PostingRole } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { assign, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import { assertOpen, holdPeriodLock } from './period-lock';

/** A line of the journal, from which every financial report is summed. The database lets only its export mark change. */
@Entity('postings')
export class PostingEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('uuid') entryId!: string;
  @Column('date') date!: string;
  @Column('text') kind!: string;
  /** Its entry only moves money between two items on one account, which the accounting system need not hear of. */
  @Column('boolean') internal = false;

  /** On receivables and payables, the open item whose balance it is part of. */
  @Column('uuid') documentId!: string;
  @Column('text') documentNumber!: string;
  @Column('text') documentKey!: DocumentKey;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) vesselAssetId: string | null = null;
  @Column('uuid', { nullable: true }) partyId: string | null = null;
  @Column('text', { nullable: true }) partyName: string | null = null;

  /** Its role. It is on the account of the chart that has that role, unless it names another. */
  @Column('text') account!: PostingRole;
  @Column('uuid', { nullable: true }) accountId: string | null = null;
  /** On stock: the expense account under which budgets count it, where that is not the usual one. */
  @Column('uuid', { nullable: true }) chargedAccountId: string | null = null;
  /** In the base currency. A debit is positive. */
  @Column('numeric') amount!: string;
  @Column('text', { nullable: true }) currency: string | null = null;
  @Column('numeric', { nullable: true }) foreignAmount: string | null = null;

  /** Set for a debt, and not for a credit. */
  @Column('date', { nullable: true }) dueOn: string | null = null;
  @Column('numeric', { nullable: true }) taxRate: string | null = null;
  @Column('uuid', { nullable: true }) contractId: string | null = null;
  @Column('uuid', { nullable: true }) jobId: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('uuid', { nullable: true }) workOrderId: string | null = null;
  @Column('uuid', { nullable: true }) purchaseOrderId: string | null = null;
  @Column('text', { nullable: true }) description: string | null = null;

  /** Set on each line that the cost reports sum, whatever its account. */
  @Column('text', { nullable: true }) costKind: CostKind | null = null;
  /** A cost shares this with its returns and corrections, so that they are recharged as one. */
  @Column('uuid', { nullable: true }) costId: string | null = null;
  /** Set on a cost that is spread over the days from its date to this one, as a premium is. */
  @Column('date', { nullable: true }) lastDay: string | null = null;
  /** Set on a line that is worked out from a record which may yet change. See `restate`. */
  @Column('uuid', { nullable: true }) sourceId: string | null = null;

  @Column('uuid', { nullable: true }) exportId: string | null = null;
  @Column('text', { nullable: true }) accountCode: string | null = null;
}

export type Entry = Pick<PostingEntity, 'entryId' | 'date' | 'kind'> & Partial<PostingEntity>;
export type EntryLine = Pick<PostingEntity, 'account' | 'amount'> & Partial<PostingEntity>;

/** The rows of an entry, which must balance. */
export function rowsOfEntry(entry: Entry, lines: readonly EntryLine[]): PostingEntity[] {
  const imbalance = sum(lines.map(({ amount }) => amount));
  if (!imbalance.isZero()) throw new Error(`An entry of the kind ${entry.kind} is out by ${plain(imbalance)}.`);

  const moving = lines.filter(({ amount, foreignAmount }) => Number(amount) !== 0 || Number(foreignAmount ?? 0) !== 0);
  return moving.map((line) => assign(new PostingEntity(), { ...entry, ...line }));
}

export async function postEntry(work: UnitOfWork, entry: Entry, lines: readonly EntryLine[]): Promise<void> {
  assertOpen(await holdPeriodLock(work), entry.date);
  await writeRows(work.db, rowsOfEntry(entry, lines));
}

export async function reverseEntry(
  work: UnitOfWork,
  entryId: string,
  kind: string,
  date: string,
  asEntryId = newId(),
): Promise<void> {
  const postings = await select(work.db, PostingEntity, { entryId }).orderBy('record.id').getMany();
  const entry = { entryId: asEntryId, kind, date, exportId: null, accountCode: null };
  const negated = (amount: string): string => plain(decimal(amount).negated());
  const lines = postings.map((posting) => ({
    ...posting,
    ...entry,
    amount: negated(posting.amount),
    foreignAmount: posting.foreignAmount && negated(posting.foreignAmount),
  }));
  await postEntry(work, entry, lines);
}
