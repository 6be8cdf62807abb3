import type { ImportKind } from '@fairlead/contracts';
import type { UnitOfWork } from '../work/unit-of-work';

/** Starting again costs an import more than waiting does. */
const WAITS_FOR_A_LOCK = '30s';

/** Imports of one kind, and their undoing, take turns, so that the second meets what the first has done. */
export async function takeTurn(work: UnitOfWork, kind: ImportKind): Promise<void> {
  await work.lockName(`import of ${kind.name}`);
  await work.db.query(`SET LOCAL lock_timeout = '${WAITS_FOR_A_LOCK}'`);
}
