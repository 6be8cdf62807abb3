import { z } from 'zod';
import { Placed } from '../inventory/stock';
import type { Feed } from '../platform/events';
import { atVersion, byId, computed, id, recordFields } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { Asset } from './asset';
import { FittedPart, fittedParts } from './equipment-models';

export const MAX_ASSETS_COPIED = 1000;

const whereItIs = {
  aboard: computed.nullable().describe("In the asset's own stores. Null where stock can't be seen, as are the rest"),
  elsewhere: computed.nullable().describe('Free in the other stores that the caller may see'),
};

export const Alternative = Placed.pick({ itemId: true, itemCode: true, itemName: true, unitCode: true }).extend(
  whereItIs,
);
export type Alternative = z.infer<typeof Alternative>;

export const Spare = FittedPart.extend({
  id: z.string(),
  source: z.enum(['model', 'asset']),
  ...whereItIs,
  elsewhereIn: z.array(z.string()).describe('The stores that have most'),
  onOrder: computed.nullable().describe('For its stores: on open orders, and in transit'),
  requested: computed.nullable().describe('On requisitions that wait for a buyer'),
  minimum: computed.nullable(),
  critical: z.boolean(),
  short: z.boolean().describe('Fewer are aboard than its minimum, or with no minimum than are fitted'),
  successor: Alternative.nullable(),
  equivalents: z.array(Alternative),
});
export type Spare = z.infer<typeof Spare>;

export const AssetSpares = z.object({
  id,
  version: z.int().describe("The asset's"),
  actions: recordFields.actions,
  store: z.object({ id, name: z.string() }).nullable().describe('The first of its own stores'),
  ownParts: z.array(FittedPart),
  items: z.array(Spare),
});
export type AssetSpares = z.infer<typeof AssetSpares>;

export const Fitting = z.object({
  id: id.describe("The asset's"),
  assetCode: z.string(),
  assetName: z.string(),
  modelId: id.nullable(),
  modelName: z.string().nullable(),
  positions: z.string(),
  quantity: computed,
});
export type Fitting = z.infer<typeof Fitting>;

const NumberedParts = z.array(FittedPart.pick({ itemId: true, makerNumber: true })).optional();

/** A model's parts, and an asset's own. */
export const partListFeed = {
  source: 'assets',
  recordTypes: ['equipment-model', 'asset'],
  state: z.object({ parts: NumberedParts, ownParts: NumberedParts }),
} satisfies Feed;

export const spares = {
  ofAsset: query({
    summary: "List an asset's parts, its model's and its own, with what is aboard, elsewhere and on order",
    path: '/assets/:id/spares',
    subject: 'assets.spares.of-asset',
    access: 'asset.read',
    input: byId,
    output: AssetSpares,
    shows: ['Asset', 'Model', 'Item', 'Stock', 'PurchaseOrder', 'Requisition'],
    // Long enough to wait out a service that does not answer, and to list the parts all the same.
    deadlineMs: 25_000,
  }),
  fitted: query({
    summary: 'List the assets that an item is fitted to',
    path: '/items/:id/fitted',
    subject: 'assets.spares.fitted',
    access: 'asset.read',
    input: byId.extend(listFields(['asset'], 'asset')),
    output: pageOf(Fitting),
    shows: ['Asset', 'Model'],
  }),
  identify: query({
    summary:
      'Say of each part what a vendor needs in order to supply the right one for an asset. Null if it is not fitted',
    subject: 'assets.spares.identify',
    access: 'internal',
    input: z.object({ parts: z.array(z.object({ assetId: id.nullish(), itemId: id.nullish() })) }),
    output: z.array(z.object({ makerNumber: z.string().nullable(), fittedTo: z.string() }).nullable()),
  }),
  setOwn: command({
    summary: "Replace the parts that an asset has beyond its model's",
    method: 'PATCH',
    path: '/assets/:id/spares',
    subject: 'assets.spares.set-own',
    access: 'asset.write',
    input: atVersion.extend({ parts: fittedParts }),
    output: Asset,
    touches: ['Asset'],
  }),
  copySister: command({
    summary: "Give an asset its sister's tree, meters, schedules and minimums. What it has already stays as it is",
    path: '/assets/:id/copy-sister',
    subject: 'assets.spares.copy-sister',
    access: 'asset.write',
    input: byId.extend({ sisterId: id.describe('The one to copy from') }),
    output: z.object({ assets: z.int(), meters: z.int(), schedules: z.int(), minimums: z.int() }),
    touches: ['Asset', 'Meter', 'PmSchedule', 'Stock'],
    deadlineMs: 120_000,
  }),
};
