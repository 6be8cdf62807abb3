import type { UnitOfWork } from '@fairlead/service-kit';

/*
 * Whatever one write to a job or a log checks in the others concerns one asset: that her bookings and hires don't
 * overlap, that her logs name only jobs which book her, and the fuel that each of her logs hands to the next. So writes
 * take turns by asset. None can deadlock, since each takes its locks in one order: at most one job or invoice, then all
 * its assets at once, and only then rows.
 */

export async function lockAssetsOf(work: UnitOfWork, records: readonly { assetId: string }[]): Promise<void> {
  const ids = new Set(records.map(({ assetId }) => assetId));
  for (const id of [...ids].sort()) await work.lockName(`work of asset ${id}`);
}

/**
 * Keeps others from changing a job, or making it. This is no lock on its row, for which a log that names the job
 * would wait while it held her asset.
 */
export function lockJobAlone(work: UnitOfWork, id: string): Promise<void> {
  return work.lockName(`job ${id.toLowerCase()}`);
}

/** Locks a job, the assets that it books, and those that are about to join it. */
export async function lockJobWithAssets(
  work: UnitOfWork,
  id: string,
  joining: readonly { assetId: string }[],
): Promise<void> {
  await lockJobAlone(work, id);
  const booked = await work.db.query<{ assetId: string }[]>(
    'SELECT asset_id AS "assetId" FROM bookings WHERE document_id = $1',
    [id],
  );
  await lockAssetsOf(work, [...booked, ...joining]);
}

/** A log never moves to another asset, so this may be read before anything is locked. */
export async function lockAssetsOfLogs(work: UnitOfWork, logIds: readonly string[]): Promise<void> {
  const logs = await work.db.query<{ assetId: string }[]>(
    'SELECT DISTINCT asset_id AS "assetId" FROM job_logs WHERE id = ANY($1)',
    [logIds],
  );
  await lockAssetsOf(work, logs);
}
