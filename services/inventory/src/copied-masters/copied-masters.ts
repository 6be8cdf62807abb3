import { type Belonging, type MasterReference, reaches, reachOf } from '@fairlead/contracts';
import { CodeIndex, type UnitOfWork } from '@fairlead/service-kit';

export type CopiedType = 'vendor' | 'site' | 'asset';

/** Another service's master that items and warehouses point at. Imports find it here by its code. */
export type CopiedMaster = MasterReference & Partial<Belonging>;

/** Events feed the copy, and so do look-ups, which may be ahead of them: the highest version wins. */
export async function copyMasters(
  { db }: UnitOfWork,
  type: CopiedType,
  masters: readonly CopiedMaster[],
): Promise<void> {
  await db.query(
    `INSERT INTO copied_masters AS copy
     SELECT DISTINCT ON (id) id, $1::text, version, code, name, active, "divisionId", "aboardId"
     FROM json_to_recordset($2)
       AS given (id uuid, version integer, code text, name text, active boolean, "divisionId" uuid, "aboardId" uuid)
     ORDER BY id, version DESC
     ON CONFLICT (id) DO UPDATE SET (version, code, name, active, division_id, aboard_id) =
       (excluded.version, excluded.code, excluded.name, excluded.active, excluded.division_id, excluded.aboard_id)
     WHERE excluded.version > copy.version`,
    [type, JSON.stringify(masters)],
  );
}

const COPIED = `SELECT id, version, code, name, active, division_id AS "divisionId", aboard_id AS "aboardId"
                FROM copied_masters`;

export async function copiedById({ db }: UnitOfWork, id: string): Promise<CopiedMaster | undefined> {
  return (await db.query<CopiedMaster[]>(`${COPIED} WHERE id = $1`, [id]))[0];
}

/** Another division's is as good as unknown. */
export async function copiedByCode(
  { db, caller }: UnitOfWork,
  type: CopiedType,
  codes: readonly (string | null | undefined)[],
): Promise<CodeIndex<CopiedMaster>> {
  const wanted = codes.flatMap((code) => code?.toLowerCase() ?? []);
  const found = await db.query<CopiedMaster[]>(`${COPIED} WHERE type = $1 AND lower(code) = ANY($2)`, [type, wanted]);
  return new CodeIndex(
    found.filter(
      ({ divisionId = null, aboardId = null }) =>
        type === 'vendor' || reaches(caller, reachOf({ divisionId, aboardId }, { shared: true })),
    ),
  );
}
