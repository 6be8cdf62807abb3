import type { StepFacts } from '@fairlead/contracts';
import { v5 as idFromName } from 'uuid';

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/**
 * The id of the record that a step makes. Both sides work it out, so a device knows it at once and still can't choose
 * another record's. It begins as the step's own id does, with the time, and so sorts among the ids that the server makes.
 */
export function idMadeBy({ id, authorId, subject }: Pick<StepFacts, 'id' | 'authorId' | 'subject'>): string {
  return `${id.slice(0, 14)}8${idFromName(`${authorId} ${subject} ${id}`, idFromName.URL).slice(15)}`;
}

export function idsIn(input: object): string[] {
  return JSON.stringify(input).match(ID) ?? [];
}

export function withAliases<Value extends object>(value: Value, aliases: Partial<Record<string, string>>): Value {
  return JSON.parse(JSON.stringify(value).replace(ID, (id) => aliases[id] ?? id)) as Value;
}
