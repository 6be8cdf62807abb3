import { z } from 'zod';
import { instant, moment } from './fields';
import type { Operation } from './operation';

type Shapes = Pick<Operation, 'input' | 'output'>;

const asked = {
  updatedSince: moment.optional().describe('Leaves out the rows whose last change was committed before this time'),
};

const answered = {
  nextUpdatedSince: instant
    .optional()
    .describe("Given with updatedSince. Send the first page's next time, and no change is missed"),
  changesOnly: z
    .boolean()
    .optional()
    .describe('Given with updatedSince. False for a list that is worked out as it is read, and so always comes whole'),
};

function fieldsOf(schema: unknown): z.ZodRawShape {
  return schema instanceof z.ZodObject ? schema.shape : {};
}

/** Whether each row is a record, which bears the time of its last change. */
export function listsRecords({ output }: Shapes): boolean {
  const { items } = fieldsOf(output);
  return items instanceof z.ZodArray && 'updatedAt' in fieldsOf(items.element);
}

export function isList(operation: Shapes): boolean {
  return 'nextCursor' in fieldsOf(operation.output) || listsRecords(operation);
}

/** The service kit answers these fields by itself, so they are no part of a handler's types. */
export function withUpdatedSince<Op extends Shapes>(list: Op): Op {
  return { ...list, input: list.input.safeExtend(asked), output: (list.output as z.ZodObject).safeExtend(answered) };
}

export function takesUpdatedSince({ input }: Shapes): boolean {
  return 'updatedSince' in input.shape;
}
