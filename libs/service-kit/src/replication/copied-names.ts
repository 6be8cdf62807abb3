import { loadByIds } from '../records/load-by-ids';
import type { Context } from '../work/context';
import type { UnitOfWork } from '../work/unit-of-work';
import { copyRows } from './copy-rows';
import { CopiedNameEntity } from './copy.entity';

/** For what a command has just looked up, so that a record made a moment ago is shown by name before its event arrives. */
export function copyNames(work: UnitOfWork, records: readonly CopiedNameEntity[]): Promise<void> {
  return copyRows(work, CopiedNameEntity, records);
}

export async function copiedNames(
  { db }: Context,
  ids: readonly (string | null)[],
): Promise<Map<string | null, CopiedNameEntity>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const copies = wanted.length > 0 ? await loadByIds(db, CopiedNameEntity, wanted) : [];
  return new Map(copies.map((copy) => [copy.id, copy]));
}
