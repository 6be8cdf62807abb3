import { listsRecords, type Operation, type Page } from '@fairlead/contracts';
import type { EntityManager } from 'typeorm';
import type { Request } from '../bus/messages';
import type { Call } from '../work/call';
import { earliestStampSince, settledTime } from '../work/commits';
import { filter, type Select } from './filters';

type Listed = Partial<Page<unknown>> & { items: { updatedAt: string }[] };

/** Keeps a query to the changes that its caller asked for, if any, by the column that says when a row was written. */
export function keepToChanges({ changesWanted }: Call, query: Select, column: string): void {
  if (!changesWanted) return;
  filter(query, { [`${column} >= :value`]: changesWanted.from });
  changesWanted.isApplied = true;
}

/** For a short list of records that is read whole. */
function changedAmong(listed: Listed, from: Date): Listed {
  const items = listed.items.filter(({ updatedAt }) => Date.parse(updatedAt) >= from.getTime());
  return { ...listed, items, ...(listed.total === listed.items.length && { total: items.length }) };
}

/** Answers a list, and its `updatedSince` if it was sent one. */
export async function answerList(
  db: EntityManager,
  list: Operation,
  request: Request,
  answer: (request: Request) => Promise<unknown>,
): Promise<unknown> {
  const { updatedSince } = request.input as { updatedSince?: string };
  if (!updatedSince) return answer(request);

  const nextUpdatedSince = await settledTime(db);
  const from = await earliestStampSince(db, new Date(updatedSince));
  const wanted = { from, ofRecords: listsRecords(list), isApplied: false };
  const listed = (await answer({ ...request, changesWanted: wanted })) as Listed;
  return {
    ...(wanted.ofRecords && !wanted.isApplied ? changedAmong(listed, from) : listed),
    nextUpdatedSince,
    changesOnly: wanted.ofRecords || wanted.isApplied,
  };
}
