import { z } from 'zod';
import { currencyCode } from '../identity/company';
import {
  atVersion,
  byId,
  code,
  computed,
  figure,
  flag,
  id,
  leadTime,
  linesOf,
  name,
  nothing,
  plainDate,
  recordFields,
  removal,
} from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

export const PriceListRow = z.object({
  ...recordFields,
  name: z.string(),
  vendorId: id,
  vendorName: z.string(),
  currency: z.string(),
  validFrom: plainDate,
  validTo: plainDate.nullable(),
  status: z.enum(['upcoming', 'in-force', 'expired']),
});
export type PriceListRow = z.infer<typeof PriceListRow>;

export const AgreedPrice = z.object({
  id,
  itemId: id,
  itemCode: z.string(),
  itemName: z.string(),
  unitCode: z.string(),
  unitPrice: computed.describe('For one stock unit, before tax'),
  leadDays: z.int().nullable(),
});
export type AgreedPrice = z.infer<typeof AgreedPrice>;

export const PriceList = PriceListRow.extend({ lines: z.array(AgreedPrice) });
export type PriceList = z.infer<typeof PriceList>;

const price = { unitPrice: figure, leadDays: leadTime.nullish() };

export const PriceListDraft = z.object({
  vendorId: id,
  name,
  currency: currencyCode.optional().describe("The vendor's when left out"),
  validFrom: plainDate.optional().describe('Today when left out'),
  validTo: plainDate.nullish().describe('Its last day. Left out for one with no end'),
  lines: linesOf(z.object({ itemId: id, ...price })),
});
export type PriceListDraft = z.infer<typeof PriceListDraft>;

const reading = { access: 'purchase-order.read', shows: ['PriceList', 'Vendor'] } as const;
const writing = { access: 'purchase-order.write', closedTo: 'those-limited', touches: ['PriceList'] } as const;

export const priceLists = {
  list: query({
    ...reading,
    summary: 'List the price lists that are agreed with vendors',
    path: '/price-lists',
    subject: 'purchasing.price-list.list',
    input: z.object({
      ...listFields(['validFrom', 'name'], '-validFrom'),
      vendorId: id.optional(),
      inForce: flag.optional(),
    }),
    output: pageOf(PriceListRow),
  }),
  get: query({
    ...reading,
    summary: 'Get one price list',
    path: '/price-lists/:id',
    subject: 'purchasing.price-list.get',
    input: byId,
    output: PriceList,
  }),
  priceFor: query({
    ...reading,
    summary: 'Get the price that is agreed with a vendor for an item, if there is one',
    path: '/vendors/:id/agreed-price',
    subject: 'purchasing.price-list.price-for',
    input: byId.extend({
      itemId: id.optional(),
      currency: currencyCode.optional().describe("The vendor's when left out"),
      date: plainDate.optional().describe('Today when left out'),
    }),
    output: z.object({ price: AgreedPrice.nullable() }),
  }),
  create: command({
    ...writing,
    summary: 'Add a price list. Where two are in force, the one that began later counts',
    path: '/price-lists',
    subject: 'purchasing.price-list.create',
    input: PriceListDraft,
    output: PriceList,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of a price list. Orders keep their prices',
    method: 'PATCH',
    path: '/price-lists/:id',
    subject: 'purchasing.price-list.update',
    input: PriceListDraft.partial().extend(atVersion.shape),
    output: PriceList,
  }),
  remove: command({
    ...writing,
    summary: 'Remove a price list. Orders keep their prices',
    method: 'DELETE',
    path: '/price-lists/:id',
    subject: 'purchasing.price-list.remove',
    input: removal,
    output: nothing,
  }),
};

export const priceListImport = importKind({
  name: 'price-lists',
  undoable: true,
  service: 'purchasing',
  access: 'purchase-order.write',
  exportedWith: 'purchase-order.read',
  touches: ['PriceList'],
  documentBy: 'name',
  columns: [
    {
      header: 'Price list',
      field: 'name',
      aliases: ['list'],
      hint: 'Its name, on each of its lines. A known one keeps its other lines',
    },
    { header: 'Vendor', field: 'vendorCode', aliases: ['supplier'], hint: "The vendor's code" },
    { header: 'Valid from', field: 'validFrom', type: 'date', hint: 'Today if empty' },
    { header: 'Valid to', field: 'validTo', type: 'date', hint: 'Its last day, if it has one' },
    { header: 'Currency', field: 'currency', hint: "Such as EUR. The vendor's if empty" },
    { header: 'Item', field: 'itemCode', hint: "The item's code" },
    {
      header: 'Unit price',
      field: 'unitPrice',
      aliases: ['price'],
      type: 'number',
      hint: "For one of the item's own unit",
    },
    { header: 'Lead days', field: 'leadDays', aliases: ['lead time'], type: 'number', hint: 'From order to delivery' },
  ],
  row: PriceListDraft.pick({ name: true, currency: true, validFrom: true, validTo: true }).extend({
    vendorCode: code,
    itemCode: code,
    ...price,
  }),
  options: importOptions,
});
