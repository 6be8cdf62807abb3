import { loadByIds } from '../records/load-by-ids';
import type { Context } from '../work/context';
import type { UnitOfWork } from '../work/unit-of-work';
import { copyRows } from './copy-rows';
import { CopiedNameEntity } from './copy.entity';

/** For what a command has just looked up, so that a record made a moment ago is shown by name before its event arrives. */
export async function copyNames(work: UnitOfWork, records: readonly CopiedNameEntity[]): Promise<void> {
  if (records.length === 0) return;
  // Those that are here already are only shared: a renaming waits for this command, and other commands don't.
  const present = await work.db.query<{ id: string }[]>(
    `SELECT id FROM copied_names AS copy JOIN unnest($1::uuid[], $2::integer[]) AS given (id, version) USING (id)
     WHERE copy.version >= given.version ORDER BY id FOR SHARE OF copy`,
    [records.map(({ id }) => id), records.map(({ version }) => version)],
  );
  const presentIds = new Set(present.map(({ id }) => id));
  const missing = records.filter(({ id }) => !presentIds.has(id));
  await copyRows(work, CopiedNameEntity, missing);
}

export async function copiedNames(
  { db }: Context,
  ids: readonly (string | null)[],
): Promise<Map<string | null, CopiedNameEntity>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const copies = wanted.length > 0 ? await loadByIds(db, CopiedNameEntity, wanted) : [];
  return new Map(copies.map((copy) => [copy.id, copy]));
}
