import { type RecordEvent, recordTypeNamed } from '@fairlead/contracts';
import type { UnitOfWork } from '@fairlead/service-kit';
import type { QueuedNotice, WaitingNotice } from './waiting-notices';

/** An event's notices. A settlement queues among them, so that it can't overtake the notice that it settles. */
export function noticesOf({ record, action, notices = [] }: RecordEvent): QueuedNotice[] {
  const settlement = recordTypeNamed(record.type).settledBy?.includes(action) ? [null] : [];
  return [...settlement, ...notices].map((notice) => ({ recordId: record.id, notice }));
}

/**
 * Marks as read the calls for approval that these notices settle or replace. Returns a test for those among the
 * notices themselves that a later one settles or replaces.
 */
export async function settleApprovals(
  work: UnitOfWork,
  notices: readonly WaitingNotice[],
): Promise<(waiting: WaitingNotice) => boolean> {
  const settling = notices.filter(({ notice }) => notice === null || notice.kind === 'approval-waiting');
  const lastWord = new Map(settling.map((waiting) => [waiting.recordId, waiting]));

  const readers = await work.db.query<{ user_id: string }[]>(
    `WITH settled AS (
       UPDATE notifications SET read = true, awaits_digest = false
       WHERE record_id = ANY($1) AND kind = 'approval-waiting' AND NOT read RETURNING user_id
     ) SELECT DISTINCT user_id FROM settled`,
    [[...lastWord.keys()]],
  );
  for (const reader of readers) work.concernsUser(reader.user_id);

  return (waiting) => settling.includes(waiting) && lastWord.get(waiting.recordId) !== waiting;
}
