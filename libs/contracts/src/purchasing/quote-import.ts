import { z } from 'zod';
import { code, MAX_LINES, name } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { QuoteDraft } from './quote';

const { lines, currency, freight, discountRate, leadDays, validUntil, reference } = QuoteDraft.shape;
const { unitPrice, alternative } = lines.element.shape;
const ONCE = 'of the whole quote, on any one of its rows';

export const quoteImport = importKind({
  name: 'quotes',
  title: "Vendors' quotes",
  service: 'purchasing',
  access: 'purchase-order.write',
  exportedWith: 'purchase-order.read',
  touches: ['Quote'],
  columns: [
    { header: 'Request', field: 'requestNumber', hint: 'The number of an open request for quotes' },
    { header: 'Vendor', field: 'vendorCode', aliases: ['supplier', 'yard'], hint: 'The code of a vendor that it asks' },
    { header: 'Line', field: 'line', type: 'number', hint: 'Its place in the request. Needed where two are alike' },
    { header: 'Asked for', field: 'goods', aliases: ['item'], hint: "The line's name, item code or maker's number" },
    { header: 'Unit price', field: 'unitPrice', aliases: ['price'], type: 'number', hint: 'Empty declines the line' },
    { header: 'Offered instead', field: 'alternative', hint: 'What the price is for, if not what was asked for' },
    { header: 'Days for the line', field: 'lineLeadDays', type: 'number', hint: "Where they differ from the quote's" },
    { header: 'Currency', field: 'currency', hint: `That ${ONCE}. The vendor's when empty` },
    { header: 'Freight', field: 'freight', type: 'number', hint: `That ${ONCE}` },
    { header: 'Discount', field: 'discountRate', type: 'number', percent: true, hint: `The percentage ${ONCE}` },
    { header: 'Lead days', field: 'leadDays', type: 'number', hint: `Those ${ONCE}` },
    { header: 'Valid until', field: 'validUntil', type: 'date', hint: `The last day ${ONCE}` },
    { header: 'Their reference', field: 'reference', hint: `The vendor's number ${ONCE}` },
  ],
  row: z.object({
    requestNumber: code,
    vendorCode: code,
    line: z.coerce.number<string>().int('Enter a whole number').min(1).max(MAX_LINES).optional(),
    goods: name,
    lineLeadDays: leadDays,
    ...{ unitPrice, alternative, currency, freight, discountRate, leadDays, validUntil, reference },
  }),
  options: importOptions,
});
