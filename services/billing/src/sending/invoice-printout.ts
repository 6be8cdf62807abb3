import { printedDay, taxWording } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  MUTED,
  type PrintedColumn,
  printedFacts,
  printedFigure,
  printedSums,
  printedTable,
  type Printout,
} from '@fairlead/service-kit';
import type { InvoiceEntity, InvoiceLineEntity, Parties } from '../invoices/invoice.entity';
import { addressOf, figureColumn, paymentDetails } from './printed-accounts';

function columnsFor({ lines, pricesIncludeTax, jobId }: InvoiceEntity): PrintedColumn<InvoiceLineEntity>[] {
  const figure = figureColumn<InvoiceLineEntity>;
  const rate = (header: string, field: 'discountRate' | 'taxRate'): PrintedColumn<InvoiceLineEntity>[] =>
    lines.some((line) => line[field] !== '0') ? [figure(header, (line) => `${line[field]}%`)] : [];
  const describe = ({ description, jobNumber }: InvoiceLineEntity): string =>
    jobNumber && !jobId ? `${description} · ${jobNumber}` : description;

  return [
    { header: 'No.', width: 'auto', cell: (_line, index) => String(index + 1) },
    { header: 'Description', cell: describe },
    figure('Quantity', ({ quantity, unit }) => [printedFigure(quantity), unit].filter(Boolean).join(' ')),
    figure(pricesIncludeTax ? 'Price with tax' : 'Unit price', ({ unitPrice }) => printedFigure(unitPrice)),
    ...rate('Discount', 'discountRate'),
    ...rate('Tax', 'taxRate'),
    figure('Net', ({ net }) => printedFigure(net)),
    ...(pricesIncludeTax ? [figure('With tax', ({ amount }) => printedFigure(amount))] : []),
  ];
}

function watermarkOf({ status }: InvoiceEntity): string | undefined {
  return { draft: 'Draft', void: 'Void' }[status as string];
}

function taxInBase(invoice: InvoiceEntity, baseCurrency: string): string | undefined {
  const { currency, exchangeRate } = invoice;
  const tax = invoice.taxIn(baseCurrency);
  if (currency === baseCurrency || tax === null || decimal(tax).isZero()) return undefined;
  return `${printedFigure(tax)}, at ${exchangeRate} to the ${currency}`;
}

/** It says nothing of payments, so that an issued invoice prints the same on any day. */
export function invoicePrintout(invoice: InvoiceEntity, { seller, buyer }: Parties, baseCurrency: string): Printout {
  const { isDebt, number, currency, taxes } = invoice;
  const taxSums = taxes.map(
    ({ rate, net, tax }) => [`Tax at ${rate}% on ${printedFigure(net)}`, printedFigure(tax)] as const,
  );

  return {
    title: invoice.title,
    number: number ?? 'Draft',
    watermark: watermarkOf(invoice),
    sender: seller,
    content: [
      printedFacts({ [isDebt ? 'Bill to' : 'Credit to']: addressOf(buyer) }),
      printedFacts({
        Date: printedDay(invoice.date),
        Due: isDebt && printedDay(invoice.dueOn),
        'Credits invoice': invoice.creditForNumber,
        'Your order': invoice.customerReference,
        Contract: invoice.contractNumber,
        Job: invoice.jobNumber,
      }),
      printedTable(invoice.lines, columnsFor(invoice)),
      printedSums({
        Net: printedFigure(invoice.net),
        ...Object.fromEntries(taxSums),
        [`Total ${currency}`]: printedFigure(invoice.total),
      }),
      printedFacts({
        [`Tax in ${baseCurrency}`]: taxInBase(invoice, baseCurrency),
        'Lines at 0%': invoice.hasUntaxedLines && taxWording(invoice),
      }),
      printedFacts({ Reason: !isDebt && invoice.reason, Note: invoice.note }),
      ...(isDebt
        ? [
            { stack: [printedFacts({ 'Pay to': paymentDetails(seller) })], unbreakable: true },
            { text: number ? `Please quote ${number} with your payment.` : '', color: MUTED },
          ]
        : []),
    ],
  };
}
