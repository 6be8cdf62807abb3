import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { code, plainDate, quantity } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { BOOKS } from './fields';
import { BillDraft } from './vendor-bills';

export const vendorBillImport = importKind({
  name: 'vendor-bills',
  title: 'Open bills',
  service: 'billing',
  access: 'vendor-bill.write',
  exportedWith: 'vendor-bill.read',
  touches: BOOKS,
  columns: [
    {
      header: 'Their number',
      field: 'vendorNumber',
      aliases: ['number', 'invoice', 'invoice number'],
      hint: 'As it stands on their invoice. One that was imported before is passed over',
    },
    { header: 'Vendor', field: 'vendorCode', aliases: ['supplier'], hint: "The vendor's code" },
    { header: 'Date', field: 'date', aliases: ['invoice date'], type: 'date', hint: 'The date of their invoice' },
    {
      header: 'Due on',
      field: 'dueOn',
      aliases: ['due', 'due date'],
      type: 'date',
      hint: "By the vendor's terms if empty",
    },
    {
      header: 'Balance',
      field: 'balance',
      aliases: ['open amount', 'outstanding', 'amount due'],
      type: 'number',
      hint: "What you still owe, with its tax, in the bill's currency",
    },
    { header: 'Currency', field: 'currency', hint: "The vendor's if empty. A foreign one needs a rate for the date" },
    { header: 'Division', field: 'divisionCode', hint: "The division's code" },
  ],
  row: z.object({
    vendorNumber: BillDraft.shape.vendorNumber,
    vendorCode: code,
    date: plainDate,
    dueOn: plainDate.optional(),
    balance: quantity,
    currency: currencyCode.optional(),
    divisionCode: code.optional(),
  }),
  options: importOptions,
});
