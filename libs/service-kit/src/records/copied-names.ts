import type { RecordEvent } from '@fairlead/contracts';
import type { UnitOfWork } from '../work/unit-of-work';

interface Named {
  id: string;
  version: number;
  code?: string;
  name: string;
}

/**
 * Keeps other services' names in `copied_names`, to show and sort by. Events feed it, and so do look-ups,
 * which may be ahead of them: the highest version wins.
 */
export async function copyNames(work: UnitOfWork, records: readonly Named[]): Promise<void> {
  if (records.length === 0) return;
  await work.db.query(
    `INSERT INTO copied_names AS copy
     SELECT DISTINCT ON (id) * FROM json_populate_recordset(NULL::copied_names, $1) ORDER BY id, version DESC
     ON CONFLICT (id) DO UPDATE SET (version, code, name) = (excluded.version, excluded.code, excluded.name)
     WHERE excluded.version > copy.version`,
    [JSON.stringify(records)],
  );
}

export function copyNamesFromEvents(work: UnitOfWork, events: RecordEvent<Named>[]): Promise<void> {
  return copyNames(
    work,
    events.map(({ state }) => state),
  );
}
