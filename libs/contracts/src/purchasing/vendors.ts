import { z } from 'zod';
import { currencyCode } from '../identity/company';
import type { Feed } from '../platform/events';
import { atVersion, byId, computed, email, flag, id, name, note, plainDate, reason, text } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import {
  Master,
  masterColumns,
  MasterDraft,
  masterListInput,
  masterOperations,
  MasterReference,
} from '../platform/masters';
import { command, query } from '../platform/operation';

const MAX_ENTRIES = 20;
const optionalText = z.string().nullable();

export const VendorContact = z.object({
  name: z.string(),
  role: optionalText,
  email: optionalText,
  phone: optionalText,
});
export type VendorContact = z.infer<typeof VendorContact>;

export const VendorAddress = z.object({ purpose: z.string(), address: z.string() });
export type VendorAddress = z.infer<typeof VendorAddress>;

export const Vendor = Master.extend({
  email: optionalText,
  phone: optionalText,
  address: optionalText,
  taxNumber: optionalText,
  currency: optionalText.describe('That of its new orders. Null for the base currency'),
  paymentTermsDays: z.int().nullable(),
  contacts: z.array(VendorContact),
  addresses: z.array(VendorAddress),
  onHold: z.boolean(),
  holdReason: optionalText,
});
export type Vendor = z.infer<typeof Vendor>;

const notDays = 'Give a whole number of days, up to 365';

const VendorParticulars = MasterDraft.extend({
  email: email.nullish(),
  phone: text(40).nullish(),
  address: note.nullish().describe('The one printed on orders'),
  taxNumber: text(40).nullish(),
  currency: currencyCode.nullish(),
  paymentTermsDays: z.coerce.number<number | string>(notDays).int(notDays).min(0, notDays).max(365, notDays).nullish(),
});

export const VendorDraft = VendorParticulars.extend({
  contacts: z
    .array(z.object({ name, role: text(100).nullish(), email: email.nullish(), phone: text(40).nullish() }))
    .max(MAX_ENTRIES)
    .optional(),
  addresses: z
    .array(z.object({ purpose: name.describe('Such as Returns'), address: note.min(1, 'Required') }))
    .max(MAX_ENTRIES)
    .optional(),
});
export type VendorDraft = z.infer<typeof VendorDraft>;

export const VendorPerformance = z.object({
  deliveries: z.int().describe('Order lines on receipts that were not reversed'),
  dated: z.int().describe('Those of them that had an expected date'),
  onTimeRate: computed.nullable().describe('The percentage of those that came by then, and not wholly rejected'),
  rejectionRate: computed.nullable().describe('The percentage of the delivered value that was rejected'),
  billedLines: z.int().describe('Order lines on bills that are not void'),
  differingLines: z.int().describe('Those of them that were billed at another price than was ordered'),
  priceDifferenceRate: computed.nullable().describe('By what percentage they were billed above their ordered value'),
});
export type VendorPerformance = z.infer<typeof VendorPerformance>;

const columns = masterColumns('vendor', [
  { header: 'E-mail', field: 'email', aliases: ['e-mail address'], hint: 'Where orders go' },
  { header: 'Phone', field: 'phone', aliases: ['telephone'], hint: 'With the country code' },
  { header: 'Address', field: 'address', hint: 'As it should be printed on orders' },
  { header: 'Tax number', field: 'taxNumber', aliases: ['vat number', 'tax id'], hint: 'Such as a VAT number' },
  { header: 'Currency', field: 'currency', hint: 'A code such as EUR, or empty for the base currency' },
  { header: 'Payment terms', field: 'paymentTermsDays', type: 'number', hint: 'The days allowed for payment' },
]);

const usual = masterOperations({
  noun: 'vendor',
  service: 'purchasing',
  read: 'vendor.read',
  write: 'vendor.write',
  tags: ['Vendor'],
  record: Vendor,
  draft: VendorDraft,
  columns,
});

const changesAVendor = { access: 'vendor.write', output: Vendor, touches: ['Vendor'] } as const;

export const vendors = {
  ...usual,
  list: query({ ...usual.list, input: masterListInput.extend({ onHold: flag.optional() }) }),
  hold: command({
    ...changesAVendor,
    summary: 'Stop new commitments to a vendor. What is already approved can still be received',
    path: '/vendors/:id/hold',
    subject: 'purchasing.vendor.hold',
    input: atVersion.extend({ reason }),
  }),
  release: command({
    ...changesAVendor,
    summary: 'Take a vendor off hold',
    path: '/vendors/:id/release',
    subject: 'purchasing.vendor.release',
    input: atVersion,
  }),
  performance: query({
    summary: "Get a vendor's on-time, rejection and price-difference rates",
    path: '/vendors/:id/performance',
    subject: 'purchasing.vendor.performance',
    access: 'purchase-order.read',
    input: byId.extend({ from: plainDate.optional().describe('The first day of receipt to count') }),
    output: VendorPerformance,
    shows: ['PurchaseOrder', 'GoodsReceipt', 'VendorBill'],
  }),
};

export const vendorImport = importKind({
  name: 'vendors',
  undoable: true,
  service: 'purchasing',
  access: 'vendor.write',
  touches: ['Vendor'],
  columns,
  row: VendorParticulars,
  options: importOptions,
});

export const vendorNames = { source: 'purchasing', recordTypes: ['vendor'], state: MasterReference } satisfies Feed;

/** What vendors bill, from which purchasing tells how well they keep to their prices. */
export const billedPriceFeed = {
  source: 'billing',
  recordTypes: ['vendor-bill'],
  state: z.object({
    id,
    version: z.int(),
    partyId: id,
    date: plainDate,
    status: z.string(),
    lines: z.array(z.object({ orderLineId: id.nullish(), quantity: computed, net: computed })),
  }),
} satisfies Feed;
