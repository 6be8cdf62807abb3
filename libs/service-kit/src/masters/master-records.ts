import { type Caller, holds, type Permission, recordTypeNamed } from '@fairlead/contracts';
import { conflict, Problem, refused } from '@fairlead/rules';
import { select } from '../database/select';
import { violates } from '../problems/failures';
import type { EntityClass } from '../records/record.entity';
import type { Context } from '../work/context';
import type { UnitOfWork } from '../work/unit-of-work';
import type { MasterEntity } from './master.entity';

export function showMaster<Entity extends MasterEntity>(
  master: Entity,
  caller: Caller,
  write: Permission,
): Entity & { actions: string[] } {
  const actions = holds(caller, write) ? ['edit', master.active ? 'deactivate' : 'activate', ...master.ownVerbs] : [];
  return Object.assign({ actions }, master);
}

/** Each master's table has a unique index on `lower(code)`, named `<table>_code`. */
export async function saveMaster<Entity extends MasterEntity>(work: UnitOfWork, master: Entity): Promise<Entity> {
  const { tableName } = work.db.dataSource.getMetadata(master.constructor);
  return work.save(master).catch((error: unknown) => {
    if (!violates(error, `${tableName}_code`)) throw error;
    const type = recordTypeNamed(master.describe().type).label.toLowerCase();
    throw conflict('duplicate-code', `Another ${type} has the code ${master.code}. Choose another code.`, 'code');
  });
}

/** Finds masters by code, in any case. */
export class CodeIndex<Coded extends { code: string; name: string; active: boolean }> {
  private readonly byCode: Map<string, Coded>;

  constructor(records: readonly Coded[]) {
    this.byCode = new Map(records.map((record) => [record.code.toLowerCase(), record]));
  }

  static async load<Entity extends MasterEntity>(
    { db }: Context,
    entity: EntityClass<Entity>,
    codes: readonly string[],
  ): Promise<CodeIndex<Entity>> {
    return new CodeIndex(await select(db, entity, ...havingCode(codes)).getMany());
  }

  get(code: string): Coded | undefined {
    return this.byCode.get(code.toLowerCase());
  }

  known(code: string, noun: string, field: string): Coded {
    const master = this.get(code);
    if (master) return master;
    throw refused(`unknown-${noun}`, `No ${noun} has the code ${code}. Correct it, or add the ${noun} first.`, field);
  }

  usable(code: string, noun: string, field: string): Coded {
    return usable(this.known(code, noun, field), noun, field);
  }
}

/** The id for an imported `<noun>Code`. A record may keep the one that it has, even if that is deactivated. */
export function idByCode(
  index: CodeIndex<{ id: string; code: string; name: string; active: boolean }>,
  code: string | null | undefined,
  noun: string,
  keptId: string | null,
): string | null | undefined {
  if (code === null || code === undefined) return code;
  return index.get(code)?.id === keptId ? keptId : index.usable(code, noun, `${noun}Code`).id;
}

export function havingCode(codes: readonly string[]): [string, { codes: string[] }] {
  return ['lower(record.code) = ANY(:codes)', { codes: codes.map((code) => code.toLowerCase()) }];
}

/** The master that a field points at. */
export function known<Master>(master: Master | null | undefined, noun: string, field: string): Master {
  if (!master) throw refused(`unknown-${noun}`, `There is no such ${noun}. Choose one from the list.`, field);
  return master;
}

/** The same for a look-up that answers 404, which is then a fault of the field, and not of the address. */
export async function knownOnceFound<Found>(finding: Promise<Found>, noun: string, field: string): Promise<Found> {
  const found = await finding.catch((error: unknown) => {
    if (error instanceof Problem && error.status === 404) return null;
    throw error;
  });
  return known(found, noun, field);
}

/** The master that a field of a new document points at. */
export function usable<Master extends { name: string; active: boolean }>(
  found: Master | null | undefined,
  noun: string,
  field: string,
): Master {
  const master = known(found, noun, field);
  if (!master.active) {
    throw refused(`inactive-${noun}`, `${master.name} is deactivated. Activate it or choose another ${noun}.`, field);
  }
  return master;
}
