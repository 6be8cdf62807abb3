import type { Audience, Notice, RecordLink } from '@fairlead/contracts';
import type { Context, Job, UnitOfWork } from '@fairlead/service-kit';

export const deliverNotices: Job = {
  name: 'deliver-notices',
  tries: 25_920,
  longestPauseSeconds: 10,
  oneAtATime: true,
};

export interface QueuedNotice {
  recordId: string;
  /** Null tells nobody anything, and only settles the approval that the record was waiting for. */
  notice: Notice | null;
}

export interface WaitingNotice extends QueuedNotice, Audience {
  id: string;
  record: RecordLink;
}

/** Only identity knows who is to be told, and it can't be asked inside a transaction. So a notice waits its turn. */
export async function queueNotices(work: UnitOfWork, notices: readonly QueuedNotice[]): Promise<void> {
  if (notices.length === 0) return;
  await work.queue({ job: deliverNotices, id: '', urgent: true });
  await work.db.query('INSERT INTO waiting_notices (record_id, notice) SELECT * FROM unnest($1::uuid[], $2::json[])', [
    notices.map(({ recordId }) => recordId),
    notices.map(({ notice }) => JSON.stringify(notice)),
  ]);
}

export function oldestNotices({ db }: Context, count: number): Promise<WaitingNotice[]> {
  return db.query(
    `SELECT waiting.id, notice, record_id AS "recordId", permission, division_ids AS "divisionIds", vessel_asset_ids AS "vesselAssetIds",
            json_build_object('type', type, 'id', known.id, 'pageKeys', page_keys) AS record
     FROM waiting_notices AS waiting JOIN known_records AS known ON known.id = record_id
     ORDER BY waiting.id LIMIT $1`,
    [count],
  );
}

/** Returns those that were still waiting, so that none is delivered twice. */
export async function takeNotices({ db }: UnitOfWork, notices: readonly WaitingNotice[]): Promise<WaitingNotice[]> {
  const rows = await db.query<{ id: string }[]>(
    'WITH taken AS (DELETE FROM waiting_notices WHERE id = ANY($1) RETURNING id) SELECT id FROM taken',
    [notices.map(({ id }) => id)],
  );
  const taken = new Set(rows.map(({ id }) => id));
  return notices.filter(({ id }) => taken.has(id));
}
