import { z } from 'zod';
import { note, plainDate, text } from '../platform/fields';
import { byToken } from '../platform/links';
import { command } from '../platform/operation';
import { OrderLine, PurchaseOrder } from './purchase-order';
import { AskedLine, QuoteDraft, QuoteRequest, QuoteTerms } from './quote';

const visiting = { access: 'public', behindLink: true } as const;

const parties = { companyName: z.string(), vendorName: z.string(), number: z.string() };

/** All that a vendor sees of a request. It holds nothing of any other vendor. */
export const VendorsRequest = z.object({
  ...parties,
  ...QuoteRequest.pick({ port: true, neededBy: true, replyBy: true, instructions: true, assetName: true }).shape,
  lines: z.array(AskedLine),
  quote: QuoteTerms,
});
export type VendorsRequest = z.infer<typeof VendorsRequest>;

export const VendorsOrder = z.object({
  ...parties,
  ...PurchaseOrder.pick({ revision: true, currency: true, total: true, expectedOn: true, confirmation: true }).shape,
  lines: z.array(
    OrderLine.pick({ id: true, itemName: true, makerPartNumber: true, quantity: true, unitCode: true, net: true }),
  ),
});
export type VendorsOrder = z.infer<typeof VendorsOrder>;

/** What a vendor does with no account. */
export const vendorLinks = {
  openRequest: command({
    summary: 'Read the request for quotes that a link was mailed for',
    path: '/vendor-links/request',
    subject: 'purchasing.vendor-link.open-request',
    ...visiting,
    input: byToken,
    output: VendorsRequest,
  }),
  quote: command({
    summary: 'Answer that request. It replaces any earlier answer',
    path: '/vendor-links/quote',
    subject: 'purchasing.vendor-link.quote',
    ...visiting,
    input: QuoteDraft.extend(byToken.shape),
    output: VendorsRequest,
    touches: ['Quote'],
  }),
  openOrder: command({
    summary: 'Read the order that a link was mailed for',
    path: '/vendor-links/order',
    subject: 'purchasing.vendor-link.open-order',
    ...visiting,
    input: byToken,
    output: VendorsOrder,
  }),
  confirm: command({
    summary: 'Confirm that order, with the day of delivery',
    path: '/vendor-links/confirmation',
    subject: 'purchasing.vendor-link.confirm',
    ...visiting,
    input: byToken.extend({ deliveryOn: plainDate, reference: text(60).nullish(), remarks: note.nullish() }),
    output: VendorsOrder,
    touches: ['PurchaseOrder'],
  }),
};
