import { reaches } from '@fairlead/contracts';
import { type Context, type EntityClass, havingCode, type MasterEntity, select } from '@fairlead/service-kit';

/** The masters with these ids or codes, less those of another division. */
export async function findNamed<Entity extends MasterEntity>(
  { db, callerIfAny }: Context,
  entity: EntityClass<Entity>,
  { ids = [], codes = [] }: { ids?: readonly string[]; codes?: readonly string[] },
): Promise<Entity[]> {
  const found = await select(db, entity, 'record.id = ANY(:ids)', { ids })
    .orWhere(...havingCode(codes))
    .getMany();
  return found.filter((master) => !callerIfAny || reaches(callerIfAny, master.describe()));
}
