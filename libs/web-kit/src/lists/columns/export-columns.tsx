import { inWords, type SheetColumn } from '@fairlead/contracts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Day } from '../../display/dates';
import { formatQuantity } from '../../display/numbers';
import { Moment } from '../../display/times';
import type { ListOperation } from '../list-operation';
import type { Column } from '../rows-table';

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

function shown(value: unknown, type: SheetColumn['type']): ReactNode {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.filter((each) => typeof each === 'string').join(', ');
  if ((typeof value !== 'string' && typeof value !== 'number') || value === '') return null;

  const text = String(value);
  if (INSTANT.test(text)) return <Moment at={text} />;
  if (type === 'date') return <Day date={text} />;
  if (type === 'word') return inWords(text);
  return type === 'number' || type === 'amount' ? formatQuantity(text) : text;
}

function rowFieldsOf({ output }: ListOperation): z.ZodRawShape {
  const { items } = (output as unknown as z.ZodObject).shape;
  return items instanceof z.ZodArray && items.element instanceof z.ZodObject ? items.element.shape : {};
}

/** The columns of a list's export that its rows hold. A user can add those that the page leaves out. */
export function exportColumnsOf(operation: ListOperation): Column<object>[] {
  const fields = rowFieldsOf(operation);
  return (operation.sheet?.columns ?? [])
    .filter(({ field }) => field in fields)
    .map(({ header, field, type }) => ({
      header,
      align: type === 'number' || type === 'amount' ? 'end' : undefined,
      cell: (row) => shown((row as Record<string, unknown>)[field], type),
    }));
}
