import { decimal, type Figure, plain } from '@fairlead/money';
import { assign, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { v7 as newId } from 'uuid';
import { openDayFor, type PeriodLock } from './period-lock';
import { type EntryLine, PostingEntity, rowsOfEntry } from './posting.entity';

type Heading = Pick<PostingEntity, 'sourceId' | 'date' | 'kind' | 'documentId' | 'documentNumber' | 'documentKey'> &
  Partial<PostingEntity>;
type Side = Omit<EntryLine, 'amount'>;
export type RestatedLine = Heading & EntryLine;

/** What tells one line from another. Names and descriptions don't, so a change of wording posts nothing. */
const PLACE = [
  'account',
  'accountId',
  'lastDay',
  'costKind',
  'costId',
  'divisionId',
  'vesselAssetId',
  'assetId',
  'workOrderId',
  'jobId',
] as const;

export function debitAndCredit(heading: Heading, amount: Figure, debit: Side, credit: Side): RestatedLine[] {
  return [
    { ...heading, ...debit, amount: plain(amount) },
    { ...heading, ...credit, amount: plain(decimal(amount).negated()) },
  ];
}

function withinOpenDays(lock: PeriodLock, line: RestatedLine): RestatedLine {
  const date = openDayFor(lock, line.date);
  return { ...line, date, lastDay: line.lastDay && line.lastDay >= date ? line.lastDay : null };
}

/** The entries that turn the lines which are posted into those which are wanted. */
export function corrections(
  wanted: readonly RestatedLine[],
  posted: readonly RestatedLine[],
  lock: PeriodLock,
): RestatedLine[][] {
  const undone = posted.map((line) => ({ ...line, amount: plain(decimal(line.amount).negated()) }));
  const entries = new Map<string, Map<string, RestatedLine>>();
  for (const line of [...wanted, ...undone].map((each) => withinOpenDays(lock, each))) {
    const [entryKey, place] = [
      [line.sourceId, line.documentId, line.date].join(),
      PLACE.map((field) => line[field]).join(),
    ];
    const entry = entries.get(entryKey) ?? new Map<string, RestatedLine>();
    const first = entry.get(place);
    entry.set(place, first ? { ...first, amount: plain(decimal(first.amount).plus(line.amount)) } : line);
    entries.set(entryKey, entry);
  }
  return [...entries.values()]
    .map((entry) => [...entry.values()].filter(({ amount }) => !decimal(amount).isZero()))
    .filter((lines) => lines.length > 0);
}

/**
 * Some lines follow from records that change: a work order, a day's fuel, a policy, an order's match. The caller locks
 * those sources and says what all of their lines should now be. This posts the difference as new lines, so a repeat
 * posts nothing, and the outcome is the same in whatever order things became known. What belongs to a locked day is
 * posted on the first open one.
 */
export async function restate(
  { db }: UnitOfWork,
  lock: PeriodLock,
  sourceIds: readonly string[],
  wanted: readonly RestatedLine[],
): Promise<void> {
  if (sourceIds.length === 0) return;
  const posted = await select(db, PostingEntity, { sourceId: Any([...sourceIds]) })
    .orderBy('record.id')
    .getMany();
  const rows = corrections(wanted, posted, lock).flatMap((lines) => {
    const [{ date, kind }] = lines as [RestatedLine];
    const entry = { entryId: newId(), date, kind, exportId: null, accountCode: null };
    return rowsOfEntry(entry, lines).map((row) => assign(row, entry));
  });
  await writeRows(db, rows);
}
