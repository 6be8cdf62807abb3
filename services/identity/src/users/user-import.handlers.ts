import { type AssetReference, reaches, userImport } from '@fairlead/contracts';
import {
  assetsByCode,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  type FileOf,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DivisionEntity } from '../divisions/division.entity';
import { lockAccess, RoleBook } from '../roles/role-book';
import { addUser, changeUser } from './managing';
import { UserEntity } from './user.entity';

type Assets = CodeIndex<AssetReference>;

async function lookUpVessels(call: Call, file: FileOf<typeof userImport>): Promise<Assets> {
  const named = await file.mentioned(({ vesselCodes }) => ({ vesselCodes }));
  return assetsByCode(call, named('vesselCodes'));
}

function vesselAssetId(assets: Assets, code: string): string {
  const { id, kind, name } = assets.known(code, 'vessel', 'vesselCodes');
  if (kind === 'vessel') return id;
  throw refused('unknown-vessel', `${name} is not a vessel.`, 'vesselCodes');
}

/** People write a role's key or its name. */
function roleKey({ roles }: RoleBook, typed: string): string {
  const wanted = typed.toLowerCase();
  const role = roles.find(({ key }) => key === wanted) ?? roles.find(({ name }) => name.toLowerCase() === wanted);
  return role?.key ?? typed;
}

@Controller()
export class UserImportHandlers {
  /** A file holds no passwords: each new user is invited. */
  @Imports(userImport, lookUpVessels)
  async import(batch: BatchOf<typeof userImport>, work: UnitOfWork, assets: Assets): Promise<ImportCounts> {
    await lockAccess(work);
    const book = await RoleBook.read(work);
    const divisions = new CodeIndex(await work.db.find(DivisionEntity));

    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const { roles, divisionCodes, vesselCodes, ...details } = row;
      batch.assertFirst(number, row.email, 'email');
      const draft = {
        ...details,
        roles: roles?.map((typed) => roleKey(book, typed)),
        divisionIds: divisionCodes?.map((code) => divisions.known(code, 'division', 'divisionCodes').id),
        vesselAssetIds: vesselCodes?.map((code) => vesselAssetId(assets, code)),
      };

      const existing = await work.db.findOneBy(UserEntity, { email: row.email });
      if (existing && !reaches(work.caller, existing.describe())) {
        throw refused('duplicate-email', `Another user has the address ${row.email}.`, 'email');
      }
      await (existing ? changeUser(work, { ...draft, id: existing.id }) : addUser(work, draft));
      return existing ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }
}
