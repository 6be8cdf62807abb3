import { inWords, printedDay } from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import {
  MUTED,
  type Printed,
  type PrintedColumn,
  printedFacts,
  printedFigure,
  printedSums,
  printedTable,
  type Printout,
} from '@fairlead/service-kit';
import type { OrderLineEntity, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { IN_FORCE } from '../purchase-orders/purchase-order.lifecycle';
import type { VendorEntity } from '../vendors/vendor.entity';

function describeGoods({ itemName, itemCode, makerPartNumber, factor, expectedOn }: OrderLineEntity): Printed {
  const particulars = [
    itemCode,
    makerPartNumber && `Part ${makerPartNumber}`,
    decimal(factor).isInteger() && factor !== '1' && `${factor} to the unit`,
    expectedOn && `Deliver by ${printedDay(expectedOn)}`,
  ];
  return [itemName, { text: particulars.filter(Boolean).join(' · '), color: MUTED, fontSize: 8 }];
}

function columnsFor({ lines }: PurchaseOrderEntity): PrintedColumn<OrderLineEntity>[] {
  const figure = (header: string, text: (line: OrderLineEntity) => string): PrintedColumn<OrderLineEntity> => ({
    header,
    width: 'auto',
    align: 'right',
    cell: (line) => ({ text: text(line), noWrap: true }),
  });
  const rate = (header: string, field: 'discountRate' | 'taxRate'): PrintedColumn<OrderLineEntity>[] =>
    lines.some((line) => line[field] !== '0') ? [figure(header, (line) => `${line[field]}%`)] : [];

  return [
    { header: 'No.', width: 'auto', cell: (_line, index) => String(index + 1) },
    { header: 'Description', cell: describeGoods },
    figure('Quantity', ({ quantity, unitCode }) => `${printedFigure(quantity)} ${unitCode}`.trim()),
    figure('Unit price', ({ unitPrice }) => printedFigure(unitPrice)),
    ...rate('Discount', 'discountRate'),
    ...rate('Tax', 'taxRate'),
    figure('Net', ({ net }) => printedFigure(net)),
  ];
}

function paymentTerms(days: number | null): string | null {
  if (days === null) return null;
  return days === 0 ? 'On receipt of invoice' : `${days} ${days === 1 ? 'day' : 'days'}`;
}

/** A vendor must not take for an order what has not been approved. */
function watermarkOf({ status }: PurchaseOrderEntity): string | undefined {
  if (IN_FORCE.includes(status)) return undefined;
  return status === 'pending' ? 'Not yet approved' : inWords(status);
}

/** Everyone who signed its present terms, a line each. */
function approversOf({ status, approvals }: PurchaseOrderEntity): string | undefined {
  if (!IN_FORCE.includes(status) && status !== 'closed') return undefined;
  const signatures = approvals.flatMap(({ decision }) => decision ?? []);
  if (signatures.length === 0) return 'The buyer, within the limit that needs no second signature';
  return signatures
    .map(({ by, for: principal }) => (principal ? `${by.name}, for ${principal.name}` : by.name))
    .join('\n');
}

export function orderPrintout(order: PurchaseOrderEntity, vendor: VendorEntity, address: string | null): Printout {
  const { number, revision, currency, lines, freight, expectedOn } = order;
  const goods = toAmount(sum(lines.map(({ net }) => net)), currency);

  return {
    title: 'Purchase order',
    number: revision > 0 ? `${number} revision ${revision}` : number,
    watermark: watermarkOf(order),
    content: [
      printedFacts({
        Vendor: [order.vendorName, vendor.address, vendor.taxNumber && `Tax number ${vendor.taxNumber}`]
          .filter(Boolean)
          .join('\n'),
        'Deliver to': [order.warehouseName, address, order.assetName && `For ${order.assetName}`]
          .filter(Boolean)
          .join('\n'),
      }),
      printedFacts({
        Date: printedDay(order.date),
        'Deliver by': expectedOn && printedDay(expectedOn),
        'Payment terms': paymentTerms(order.paymentTermsDays),
        Buyer: order.raisedBy.name,
      }),
      printedTable(lines, columnsFor(order)),
      printedSums({
        Net: printedFigure(goods),
        Freight: !decimal(freight).isZero() && printedFigure(freight),
        Tax: printedFigure(order.tax),
        [`Total ${currency}`]: printedFigure(order.total),
      }),
      printedFacts({ Instructions: order.instructions }),
      printedFacts({ 'Approved by': approversOf(order) }),
      { text: `Please quote ${number} on the delivery note and the invoice.`, color: MUTED },
    ],
  };
}
