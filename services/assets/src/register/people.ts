import {
  type Colleague,
  holds,
  type Ownership,
  type Permission,
  type Person,
  reaches,
  reachOf,
  users,
} from '@fairlead/contracts';
import { type Call, type Context, personOf, refused, usable } from '@fairlead/service-kit';

export function callerOf({ callerIfAny }: Context): Person | null {
  return callerIfAny ? personOf(callerIfAny) : null;
}

/** Undefined when the field was not sent or names who has the job already, so that a leaver blocks no edit. */
export async function lookUpPerson(
  call: Call,
  id: string | null | undefined,
  field: string,
  kept?: Person | null,
): Promise<Colleague | null | undefined> {
  if (id === null) return null;
  if (id === undefined || id === kept?.id) return undefined;
  const [person] = await call.ask(users.lookUp, { ids: [id] });
  return usable(person, 'user', field);
}

/** Work given to someone who can't open it would wait for ever. */
export function toAssignee(person: Colleague, needs: Permission, work: Ownership, field: string): Person {
  if (holds(person, needs) && reaches(person, reachOf(work))) {
    return personOf(person);
  }
  throw refused(
    'not-eligible',
    `${person.name} lacks the role, the division or the vessel for this. Choose someone else.`,
    field,
  );
}
