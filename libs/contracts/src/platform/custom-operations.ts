import { z } from 'zod';
import { customisableTypes } from './custom-values';
import type { RecordTypeName } from './declared';
import type { Operation } from './operation';

type Shapes = Pick<Operation, 'subject' | 'path' | 'input' | 'output'>;

const key = z.string().max(60);

const sent = z
  .record(key, z.union([z.string(), z.number(), z.boolean(), z.null()], 'Send text, a number, true, false or null'))
  .optional()
  .describe("Values of the company's custom fields, by key. Null clears one, and one that is left out stays");

const shown = z
  .record(z.string(), z.union([z.string(), z.boolean()]))
  .optional()
  .describe('Its values of custom fields, by key. Left out while its type has no such field');

const filters = z.record(key, z.string('Give each filter once')).optional();

/** The type of record that an operation is about, if that takes custom fields. */
export function customisedBy({ subject }: Pick<Operation, 'subject'>): RecordTypeName | undefined {
  const [service, type] = subject.split('.');
  return customisableTypes.find((each) => each.service === service && each.name === type)?.name;
}

function verbOf({ subject }: Pick<Operation, 'subject'>): string {
  return subject.slice(subject.lastIndexOf('.') + 1);
}

/** Whether it creates or updates a record that may have custom values. */
export function takesCustomValues(operation: Pick<Operation, 'subject'>): boolean {
  return ['create', 'update'].includes(verbOf(operation)) && customisedBy(operation) !== undefined;
}

export function listsCustomValues(operation: Pick<Operation, 'subject'>): boolean {
  return verbOf(operation) === 'list' && customisedBy(operation) !== undefined;
}

export function givesCustomValues({ output }: Pick<Operation, 'output'>): boolean {
  return output instanceof z.ZodObject && 'custom' in output.shape;
}

/** The service kit takes and gives `custom` by itself, so it is no part of a handler's types. */
export function withCustomValues<Op extends Shapes>(operation: Op): Op {
  const { path, input, output } = operation;
  if (!path || !customisedBy(operation) || !(output instanceof z.ZodObject)) return operation;

  if (listsCustomValues(operation)) {
    const row = (output.shape.items as z.ZodArray<z.ZodObject>).element.safeExtend({ custom: shown });
    return {
      ...operation,
      input: input.safeExtend({ custom: filters }),
      output: output.extend({ items: z.array(row) }),
    };
  }
  return {
    ...operation,
    input: takesCustomValues(operation) ? input.safeExtend({ custom: sent }) : input,
    output: 'actions' in output.shape ? output.safeExtend({ custom: shown }) : output,
  };
}
