import { type AssetReference, reaches, userCellWords, userImport } from '@fairlead/contracts';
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
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { workingKeysOf } from '../api-keys/keepers';
import { DivisionEntity } from '../divisions/division.entity';
import { lockAccess, RoleCatalogue } from '../roles/role-catalogue';
import { addUser, changeUser } from './managing';
import { UserEntity } from './user.entity';

type Assets = CodeIndex<AssetReference>;

async function lookUpVessels(call: Call, file: FileOf<typeof userImport>): Promise<Assets> {
  const named = await file.mentioned(({ vesselCodes }) => ({ vesselCodes }));
  return assetsByCode(call, named('vesselCodes'));
}

/** Whether a cell holds only the words that empty its list. A record that goes by them comes first. */
function empties(cell: string[], words: string[], isKnown: (typed: string) => unknown): boolean {
  const [only = ''] = cell;
  return cell.length === 1 && !isKnown(only) && words.some((word) => word.toLowerCase() === only.toLowerCase());
}

function divisionIdsOf(divisions: CodeIndex<DivisionEntity>, cell: string[]): string[] {
  if (empties(cell, [userCellWords.divisions, 'All'], (code) => divisions.get(code))) return [];
  return cell.map((code) => divisions.known(code, 'division', 'divisionCodes').id);
}

function vesselAssetIdsOf(assets: Assets, cell: string[]): string[] {
  if (empties(cell, [userCellWords.vessels, 'All'], (code) => assets.get(code))) return [];
  return cell.map((code) => {
    const { id, kind, name } = assets.known(code, 'vessel', 'vesselCodes');
    if (kind === 'vessel') return id;
    throw refused('unknown-vessel', `${name} is not a vessel.`, 'vesselCodes');
  });
}

/** People write a role's key or its name. */
function roleKeysOf({ roles }: RoleCatalogue, cell: string[]): string[] {
  const keyOf = (typed: string): string | undefined => {
    const wanted = typed.toLowerCase();
    return (roles.find(({ key }) => key === wanted) ?? roles.find(({ name }) => name.toLowerCase() === wanted))?.key;
  };
  return empties(cell, [userCellWords.roles], keyOf) ? [] : cell.map((typed) => keyOf(typed) ?? typed);
}

async function whatStopsWith(work: UnitOfWork, leaver: UserEntity): Promise<string> {
  const keys = (await workingKeysOf(work, leaver.id)).map(({ name }) => `the API key ${name}`);
  const ended = new Intl.ListFormat('en-GB').format([...keys, 'any calendar feed', 'any mailed reports']);
  return `Deactivating ${leaver.name} ends ${ended}. They can be handed over on the user's page.`;
}

@Controller()
export class UserImportHandlers {
  /** A file holds no passwords: each new user is invited. */
  @Imports(userImport, lookUpVessels)
  async import(batch: BatchOf<typeof userImport>, work: UnitOfWork, assets: Assets): Promise<ImportCounts> {
    await lockAccess(work);
    const book = await RoleCatalogue.read(work);
    const divisions = new CodeIndex(await select(work.db, DivisionEntity).getMany());

    const warnings: string[] = [];

    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const { roles, divisionCodes, vesselCodes, ...details } = row;
      batch.assertFirst(number, row.email, 'email');
      const draft = {
        ...details,
        roles: roles && roleKeysOf(book, roles),
        divisionIds: divisionCodes && divisionIdsOf(divisions, divisionCodes),
        vesselAssetIds: vesselCodes && vesselAssetIdsOf(assets, vesselCodes),
      };

      const existing = await select(work.db, UserEntity, { email: row.email }).getOne();
      if (existing && !reaches(work.caller, existing.describe())) {
        throw refused('duplicate-email', `Another user has the address ${row.email}.`, 'email');
      }
      if (existing?.active && row.active === false) warnings.push(await whatStopsWith(work, existing));
      await (existing ? changeUser(work, { ...draft, id: existing.id }) : addUser(work, draft));
      return existing ? 'updated' : 'created';
    });
    return { ...countsOf(outcomes), warnings };
  }
}
