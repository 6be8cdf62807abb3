import { reaches } from '@fairlead/contracts';
import { type CodeIndex, type Context, type EntityClass, havingCode, type MasterEntity } from '@fairlead/service-kit';

interface Coded {
  id: string;
  code: string;
  name: string;
  active: boolean;
}

/** The masters with these ids or codes, less those of another division. */
export async function findNamed<Entity extends MasterEntity>(
  { db, callerIfAny }: Context,
  entity: EntityClass<Entity>,
  { ids = [], codes = [] }: { ids?: readonly string[]; codes?: readonly string[] },
): Promise<Entity[]> {
  const found = await db
    .createQueryBuilder(entity, 'record')
    .where('record.id = ANY(:ids)', { ids })
    .orWhere(...havingCode(codes))
    .getMany();
  return found.filter((master) => !callerIfAny || reaches(callerIfAny, master.describe()));
}

/** The id for an imported `<noun>Code`. A record may keep the one that it has, even if that is deactivated. */
export function idByCode(
  index: CodeIndex<Coded>,
  code: string | null | undefined,
  noun: string,
  keptId: string | null,
): string | null | undefined {
  if (code === null || code === undefined) return code;
  return index.get(code)?.id === keptId ? keptId : index.usable(code, noun, `${noun}Code`).id;
}
