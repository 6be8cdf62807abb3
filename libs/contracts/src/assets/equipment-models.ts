import { z } from 'zod';
import type { FieldWording } from '../platform/field-wording';
import { code, id, MAX_LINES, quantity, text } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { pageOf } from '../platform/lists';
import { Master, masterColumns, MasterDraft, masterOperations } from '../platform/masters';
import { query } from '../platform/operation';
import { PlannedPart } from './job-plan';
import { everyInWords } from './pm-schedule.wording';

export const FittedPart = PlannedPart.extend({
  position: z.string().nullable().describe("As on the maker's drawing"),
  makerNumber: z.string().nullable().describe("Null where the item's own applies"),
});
export type FittedPart = z.infer<typeof FittedPart>;

export const fittedParts = z
  .array(
    z.object({
      itemId: id,
      position: z.union([text(40), z.int()]).nullish(),
      makerNumber: text(80).nullish(),
      quantity: quantity.describe('How many are fitted'),
    }),
  )
  .max(MAX_LINES, `At most ${MAX_LINES} parts`);
export type FittedPartDraft = z.infer<typeof fittedParts>[number];

export const EquipmentModelRow = Master.extend({
  maker: z.string().nullable(),
  type: z.string().nullable(),
  partCount: z.int(),
});
export type EquipmentModelRow = z.infer<typeof EquipmentModelRow>;

export const EquipmentModel = EquipmentModelRow.extend({ parts: z.array(FittedPart) });
export type EquipmentModel = z.infer<typeof EquipmentModel>;

const Particulars = MasterDraft.extend({ maker: text(100).nullish(), type: text(100).nullish() });

const columns = masterColumns('model', [
  { header: 'Maker', field: 'maker', aliases: ['make', 'manufacturer'], hint: 'Who builds it' },
  { header: 'Type', field: 'type', hint: "The maker's type" },
]);

const usual = masterOperations({
  noun: 'equipment-model',
  service: 'assets',
  read: 'asset.read',
  write: 'asset.write',
  addingClosedTo: 'those-limited',
  tags: ['Model'],
  record: EquipmentModel,
  draft: Particulars.extend({ parts: fittedParts.optional().describe('When sent, they replace all of its parts') }),
  columns,
});

export const equipmentModels = { ...usual, list: query({ ...usual.list, output: pageOf(EquipmentModelRow) }) };

const importing = { service: 'assets', access: 'asset.write', touches: ['Model'], options: importOptions } as const;

export const equipmentModelImport = importKind({ ...importing, name: 'equipment-models', columns, row: Particulars });

export const modelPartImport = importKind({
  ...importing,
  name: 'model-parts',
  title: 'Parts of models',
  exportedWith: 'asset.read',
  columns: [
    { header: 'Model', field: 'modelCode', hint: "The model's code. Its other parts stay" },
    { header: 'Position', field: 'position', aliases: ['pos'], hint: "As on the maker's drawing" },
    { header: 'Item', field: 'itemCode', aliases: ['part'], hint: "The item's code" },
    { header: "Maker's number", field: 'makerNumber', aliases: ['part number'], hint: "If it is not the item's own" },
    { header: 'Quantity', field: 'quantity', aliases: ['qty'], type: 'number', hint: 'How many are fitted' },
  ],
  row: z.object({
    modelCode: code,
    position: text(40).nullish(),
    itemCode: code,
    makerNumber: text(80).nullish(),
    quantity,
  }),
});

function partsInWords(parts: PlannedPart[]): string {
  return parts.map(({ quantity: count, itemName }) => `${count} × ${itemName}`).join('; ');
}

export const modelFields: FieldWording = {
  of: ['equipment-model', 'model-job'],
  fields: { parts: partsInWords, every: everyInWords },
};

export const ownPartFields: FieldWording = { of: ['asset'], fields: { ownParts: partsInWords } };
