import { z } from 'zod';
import { computed, oneOf, quantity } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';

export const MAX_DECIMALS = 6;

export const Dimension = z.enum(['count', 'length', 'area', 'volume', 'mass', 'time']);
export type Dimension = z.infer<typeof Dimension>;

/** What the sizes of a dimension's units are given in. */
export const referenceUnits: Record<Dimension, string> = {
  count: 'pieces',
  length: 'metres',
  area: 'square metres',
  volume: 'litres',
  mass: 'kilograms',
  time: 'hours',
};

export const Unit = Master.extend({
  decimals: z.int().describe('How many decimal places its quantities may have. With 0, it is a whole unit'),
  dimension: Dimension.nullable().describe('Units of one dimension convert into each other'),
  size: computed.nullable().describe(`In ${Object.values(referenceUnits).join(', ')}, as its dimension has it`),
});
export type Unit = z.infer<typeof Unit>;

const notDecimals = `Give a whole number from 0 to ${MAX_DECIMALS}`;
const decimals = z.int(notDecimals).min(0, notDecimals).max(MAX_DECIMALS, notDecimals);

const UnitDraft = MasterDraft.extend({
  decimals: decimals.optional(),
  dimension: Dimension.nullish(),
  size: quantity.nullish(),
});

const columns = masterColumns('unit', [
  {
    header: 'Decimals',
    field: 'decimals',
    aliases: ['decimals allowed', 'decimal places'],
    type: 'number',
    hint: `0 for a whole unit. New units allow ${MAX_DECIMALS} unless stated`,
  },
  { header: 'Dimension', field: 'dimension', type: 'word', hint: `One of ${Dimension.options.join(', ')}` },
  {
    header: 'Size',
    field: 'size',
    aliases: ['factor'],
    type: 'number',
    hint: `How many ${Object.values(referenceUnits).join(', ')} it is`,
  },
]);

export const units = masterOperations({
  noun: 'unit',
  service: 'inventory',
  read: 'item.read',
  write: 'item.write',
  tags: ['Unit'],
  record: Unit,
  draft: UnitDraft,
  columns,
});

export const unitImport = importKind({
  name: 'units',
  undoable: true,
  service: 'inventory',
  access: 'item.write',
  touches: ['Unit'],
  columns,
  row: UnitDraft.extend({
    decimals: z
      .string()
      .refine((typed) => decimals.safeParse(Number(typed)).success, notDecimals)
      .optional(),
    dimension: oneOf(Dimension).nullish(),
  }),
  options: importOptions,
});
