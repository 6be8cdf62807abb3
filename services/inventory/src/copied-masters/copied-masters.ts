import { type MasterReference, type Ownership, reaches, reachOf } from '@fairlead/contracts';
import { CodeIndex, copyRows, select, type UnitOfWork } from '@fairlead/service-kit';
import { CopiedMasterEntity, type CopiedType } from './copied-master.entity';

export type CopiedMaster = MasterReference & Partial<Ownership>;

export function copyOf(type: CopiedType): (master: CopiedMaster) => CopiedMasterEntity {
  return (master) => ({ ...master, type });
}

/** For what a command has just looked up, which may be ahead of its events. */
export function copyMasters(work: UnitOfWork, type: CopiedType, masters: readonly CopiedMaster[]): Promise<void> {
  return copyRows(work, CopiedMasterEntity, masters.map(copyOf(type)));
}

export async function copiedById({ db }: UnitOfWork, id: string): Promise<CopiedMaster | undefined> {
  return (await select(db, CopiedMasterEntity, { id }).getOne()) ?? undefined;
}

/** Another division's is as good as unknown. */
export async function copiedByCode(
  { db, caller }: UnitOfWork,
  type: CopiedType,
  codes: readonly (string | null | undefined)[],
): Promise<CodeIndex<CopiedMaster>> {
  const wanted = codes.flatMap((code) => code?.toLowerCase() ?? []);
  const ofType = 'record.type = :type AND lower(record.code) = ANY(:wanted)';
  const found = await select(db, CopiedMasterEntity, ofType, { type, wanted }).getMany();
  return new CodeIndex<CopiedMaster>(
    found.filter(
      ({ divisionId = null, vesselAssetId = null }) =>
        type === 'vendor' || reaches(caller, reachOf({ divisionId, vesselAssetId }, { shared: true })),
    ),
  );
}
