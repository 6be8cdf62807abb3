import { reaches } from '@fairlead/contracts';
import { type Context, type EntityClass, havingCode, type MasterEntity } from '@fairlead/service-kit';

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
