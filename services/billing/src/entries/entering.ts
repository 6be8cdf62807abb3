import { assets, billableWork, type EntryLineDraft } from '@fairlead/contracts';
import { decimal, type Figure, plain, sum, toAmount } from '@fairlead/money';
import {
  after,
  askForDivisions,
  assign,
  type Call,
  conflict,
  known,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { v5 as derivedId } from 'uuid';
import type { Books } from '../books/books';
import { monthAround } from '../books/financial-year';
import { holdPeriodLock, openDayFor } from '../books/period-lock';
import { postEntry, reverseEntry } from '../books/posting.entity';
import type { AccountEntity } from '../chart/account.entity';
import { JournalEntryEntity, JournalEntryLineEntity } from './journal-entry.entity';

export type LinePurpose = Partial<
  Pick<
    JournalEntryLineEntity,
    'divisionId' | 'divisionName' | 'vesselAssetId' | 'assetId' | 'assetName' | 'jobId' | 'jobNumber'
  >
>;
type Naming = Pick<EntryLineDraft, 'divisionId' | 'assetId' | 'jobId'>;

export function entryLine(
  { id, code, name }: AccountEntity,
  amount: Figure,
  fields: Partial<JournalEntryLineEntity> = {},
): JournalEntryLineEntity {
  return assign(new JournalEntryLineEntity(), {
    ...fields,
    accountId: id,
    accountCode: code,
    accountName: name,
    amount: plain(amount),
  });
}

/** What each line is for. `fieldOf` names the input of a line's field. */
export async function lookUpPurposes(
  call: Call,
  lines: readonly Naming[],
  fieldOf: (index: number, field: string) => string,
): Promise<LinePurpose[]> {
  const idsOf = (field: keyof Naming): string[] => [...new Set(lines.flatMap((line) => line[field] ?? []))];
  if (!lines.some(({ divisionId, assetId, jobId }) => divisionId ?? assetId ?? jobId)) return lines.map(() => ({}));
  const [divisions, named, jobs] = await Promise.all([
    askForDivisions(call),
    idsOf('assetId').length > 0 ? call.ask(assets.lookUp, { ids: idsOf('assetId') }) : [],
    Promise.all(idsOf('jobId').map((id) => call.ask(billableWork.lookUpJob, { id }))),
  ]);

  return lines.map((line, index) => {
    const find = <Found extends { id: string }>(
      among: (Found | null)[],
      noun: string,
      id?: string | null,
    ): Found | null =>
      id
        ? known(
            among.find((each) => each?.id === id),
            noun,
            fieldOf(index, `${noun}Id`),
          )
        : null;
    const [asset, job] = [find(named, 'asset', line.assetId), find(jobs, 'job', line.jobId)];
    const division = find(divisions, 'division', line.divisionId ?? job?.divisionId ?? asset?.divisionId);
    return {
      divisionId: division?.id,
      divisionName: division?.name,
      vesselAssetId: asset?.vesselAssetId,
      assetId: asset?.id,
      assetName: asset?.name,
      jobId: job?.id,
      jobNumber: job?.number,
    };
  });
}

export function firstOfNextMonth(date: string): string {
  return after(monthAround(date).to, { days: 1 });
}

const turnedBackId = ({ id }: JournalEntryEntity): string => derivedId(`turned back ${id}`, derivedId.URL);

/** Numbers an entry, puts it in the journal with its reversal if it has one, and saves it. */
export async function postJournalEntry(
  work: UnitOfWork,
  books: Books,
  entry: JournalEntryEntity,
): Promise<JournalEntryEntity> {
  const { id, date, lines, reversesOn } = entry;
  const sideOf = (sign: number): string =>
    toAmount(sum(lines.map(({ amount }) => decimal(amount).times(sign).clamp(0, Infinity))), books.baseCurrency);
  const [debit, credit] = [sideOf(1), sideOf(-1)];
  if (debit !== credit) {
    const difference = toAmount(decimal(debit).minus(credit).abs(), books.baseCurrency);
    throw refused(
      'unbalanced',
      `The debits are ${debit} and the credits ${credit}, which is ${difference} apart.`,
      'lines',
    );
  }
  books.assertOpenOn(date);
  assign(entry, { total: debit, number: await books.nextNumber(work, 'JE', date) }).planNext();

  const document = { documentId: id, documentNumber: entry.number, documentKey: `journal-entry/${id}` as const };
  await postEntry(
    work,
    { entryId: id, date, kind: entry.origin === 'opening' ? 'opening-balance' : 'journal-entry' },
    lines.map(
      ({
        accountId,
        amount,
        currency,
        foreignAmount,
        description,
        divisionId,
        vesselAssetId,
        assetId,
        assetName,
        jobId,
      }) => ({
        ...document,
        ...{ accountId, amount, currency, foreignAmount, divisionId, vesselAssetId, assetId, assetName, jobId },
        account: 'other',
        description: description ?? entry.description,
      }),
    ),
  );
  if (reversesOn) await reverseEntry(work, id, 'turned-back', reversesOn, turnedBackId(entry));
  return work.save(entry, 'posted');
}

/** It is undone on its own day, so that its month holds only the entry that is posted in its place. */
export async function reverseJournalEntry(work: UnitOfWork, entry: JournalEntryEntity, reason: string): Promise<void> {
  if (entry.status === 'reversed') throw conflict('wrong-state', `${entry.number} has been reversed already.`);
  const lock = await holdPeriodLock(work);
  await reverseEntry(work, entry.id, 'reversal', openDayFor(lock, entry.date));
  if (entry.reversesOn) await reverseEntry(work, turnedBackId(entry), 'reversal', openDayFor(lock, entry.reversesOn));
  await work.save(assign(entry, { status: 'reversed', reason, nextOn: null }), 'reversed', 'reversal');
}

/** Ten years of months. The rest waits for the next run. */
const MOST_REPEATS_AT_ONCE = 120;

/** Posts each repeat of a locked entry that has fallen due. One for a locked day goes on the first open one. */
export async function postRepeats(work: UnitOfWork, books: Books, original: JournalEntryEntity): Promise<void> {
  const { id, number, description, reversesOn } = original;
  const lock = await holdPeriodLock(work);
  for (let made = 0; original.nextOn && original.nextOn <= books.today && made < MOST_REPEATS_AT_ONCE; made++) {
    const date = openDayFor(lock, original.nextOn);
    const lines = original.lines.map((line) => assign(new JournalEntryLineEntity(), { ...line, id: undefined }));
    const terms = {
      date,
      description,
      lines,
      repeatOf: { id, number },
      reversesOn: reversesOn && firstOfNextMonth(date),
    };
    await postJournalEntry(work, books, assign(new JournalEntryEntity(), { ...terms, origin: 'repeat' }));
    original.repeats += 1;
    original.planNext();
  }
  await work.save(original, 'repeated');
}
