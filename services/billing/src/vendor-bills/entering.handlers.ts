import {
  type BillDraft,
  type Input,
  type OrderLine,
  type PurchaseOrder,
  type VendorBill,
  vendorBills,
} from '@fairlead/contracts';
import { type Decimal, decimal, netPrice, toAmount } from '@fairlead/money';
import { after, assign, type Call, Handles, personOf, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { book } from '../accounts/booking';
import { draftCreditNote } from '../accounts/crediting';
import { giveCredit } from '../accounts/give-credit';
import { Books, openBooks } from '../books/books';
import { lookUpVendor } from '../books/look-ups';
import { assertChargeable } from '../chart/chart';
import { usualAccountsFor } from '../chart/usual-accounts';
import { catchUpOnDeliveries } from '../costs/catching-up';
import { lockOrders } from '../orders/restate-orders';
import { readSettings } from '../settings/billing-settings.entity';
import { BillEntity, BillLineEntity } from './bill.entity';
import { assertCan } from './bill.lifecycle';
import { assertNoDuplicate } from './entered-again';
import { followBill, match } from './matching';
import { lookUpOrders, lookUpPurpose } from './purpose';
import { showBill } from './show-bill';
import { takeVendorsTax } from './vendors-tax';

export interface Entering {
  books: Books;
  fields: Partial<BillEntity> & { currency: string };
  orders: PurchaseOrder[];
  /** With an order, the bill is booked at once, at this rate. */
  rate?: string;
}

export async function prepareBill(draft: BillDraft, call: Call): Promise<Entering> {
  const date = call.dateUpToToday(draft.date);
  const [books, vendor] = await Promise.all([Books.open(call), lookUpVendor(call, draft.vendorId)]);
  await assertChargeable(call, draft.lines);
  const orders = await lookUpOrders(draft, call);
  const [order] = orders;
  const days = order?.paymentTermsDays ?? vendor.paymentTermsDays ?? (await readSettings(call)).paymentTermsDays;
  const dueOn = draft.dueOn ?? after(date, { days });
  if (dueOn < date) throw refused('due-before-date', `It is dated ${date}, and can't be due before.`, 'dueOn');

  const currency = order?.currency ?? draft.currency ?? vendor.currency ?? books.baseCurrency;
  const purpose = await lookUpPurpose(draft, orders, call);
  const fields = { ...purpose, date, dueOn, currency, partyId: vendor.id, partyName: vendor.name };
  if (fields.workOrderId) await call.catchUpBriefly(['work-records']);
  if (!order) return { books, fields, orders };
  await catchUpOnDeliveries(call);
  return { books, fields, orders, rate: await books.rateOn(call, currency, date) };
}

/** What a line clears of goods received, not billed, in the order's currency. Null for what is a cost straight away. */
function valueInStock(line: BillLineEntity, order: PurchaseOrder, orderLine: OrderLine | undefined): Decimal | null {
  if (orderLine) return orderLine.stocked ? netPrice(orderLine).times(line.quantity) : null;
  // A deduction on goods is a price difference.
  if (line.sign < 0) return order.lines.every(({ stocked }) => stocked) ? decimal('0') : null;
  // Receipts took an order's freight into the cost of its stock.
  const isFreightOnStock = Number(order.freight) > 0 && order.lines.some(({ stocked }) => stocked);
  return isFreightOnStock ? decimal(line.amount).clamp(0, order.freight) : null;
}

function toLines(draft: BillDraft, { books, fields, orders }: Entering): BillLineEntity[] {
  const orderLines = new Map(orders.flatMap((order) => order.lines.map((line) => [line.id, { order, line }] as const)));
  let [order] = orders;
  return draft.lines.map((typed, index) => {
    const { order: itsOrder, line: orderLine } = orderLines.get(typed.orderLineId ?? '') ?? {};
    if (typed.orderLineId && !orderLine) {
      throw refused('unknown-line', "This is not a line of the bill's orders.", `lines.${index}.orderLineId`);
    }
    order = itsOrder ?? orders.find(({ id }) => id === typed.purchaseOrderId) ?? order;
    const description = typed.description ?? orderLine?.itemName ?? '';
    const line = new BillLineEntity().price({ unit: orderLine?.unitCode, ...typed, description }, fields.currency);
    if (!order) return line;

    const value = valueInStock(line, order, orderLine);
    const stockValue = value && toAmount(value.times(order.exchangeRate ?? '1'), books.baseCurrency);
    return assign(line, { purchaseOrderId: order.id, orderLineId: orderLine?.id, stockValue });
  });
}

/** Stock that goes back takes its value with it. A mere cut in price takes none. */
function valueTakenBack(
  { creditedLineId, creditedQuantity }: BillLineEntity,
  bill: BillEntity,
  books: Books,
): string | null {
  const billed = bill.lines.find(({ id }) => id === creditedLineId);
  if (!billed?.stockValue) return null;
  return toAmount(
    decimal(billed.stockValue)
      .times(creditedQuantity ?? '0')
      .dividedBy(billed.quantity),
    books.baseCurrency,
  );
}

async function enter(work: UnitOfWork, bill: BillEntity): Promise<VendorBill> {
  await assertNoDuplicate(work, bill);
  await work.save(assign(bill, { enteredBy: personOf(work.caller) }), 'entered');
  if (bill.openSince) await followBill(work, bill);
  return showBill(work, bill);
}

/** A cost goes where its line says, or its order's line, or else where its item's category or its kind of work does. */
async function setUsualAccounts(work: UnitOfWork, bill: BillEntity, orders: readonly PurchaseOrder[]): Promise<void> {
  const costs = bill.lines
    .filter(({ accountId, stockValue }) => !accountId && stockValue === null)
    .map((line) => {
      const order = orders.find(({ id }) => id === line.purchaseOrderId);
      const { accountId, itemId } = order?.lines.find(({ id }) => id === line.orderLineId) ?? order?.lines[0] ?? {};
      return { line, accountId, itemId, workOrderId: bill.workOrderId ?? order?.workOrderId };
    });
  const usualFor = await usualAccountsFor(work, costs);
  for (const cost of costs) cost.line.accountId = cost.accountId ?? usualFor(cost);
}

export async function enterBill(work: UnitOfWork, draft: BillDraft, entering: Entering): Promise<VendorBill> {
  const { books, fields, orders, rate } = entering;
  const { vendorNumber, note, taxes, paysFor } = draft;
  const bill = assign(new BillEntity(), { ...fields, vendorNumber, note, paysFor, lines: toLines(draft, entering) });
  if (paysFor === 'fuel' && orders.length === 0 && !bill.assetId && !bill.jobId) {
    throw refused('vessel-required', 'Name the vessel that took the fuel, or her job.', 'assetId');
  }
  await setUsualAccounts(work, bill, orders);
  takeVendorsTax(bill.addUp(), taxes);
  books.assertOpenOn(bill.date);
  await match(work, bill, orders);
  bill.number = await books.nextNumber(work, 'BIL', bill.date);
  if (rate) await book(work, books, bill, rate);
  return enter(work, bill);
}

export async function creditBill(
  work: UnitOfWork,
  input: Input<typeof vendorBills.credit>,
  books: Books,
): Promise<VendorBill> {
  const bill = await work.lock(BillEntity, input);
  assertCan('credit', bill, work);
  const { orders, workOrderId, workOrderNumber, costId } = bill;
  await lockOrders(
    work,
    orders.map(({ id }) => id),
  );
  const note = await draftCreditNote(work, bill, input);
  for (const line of note.lines) line.stockValue = valueTakenBack(line, bill, books);

  const number = await books.nextNumber(work, 'VCN', note.date);
  assign(note, {
    number,
    vendorNumber: input.vendorNumber,
    orders,
    workOrderId,
    workOrderNumber,
    costId,
    followsJob: bill.followsJob,
  });
  await giveCredit(work, books, note, bill);
  return enter(work, note);
}

@Controller()
export class EnteringHandlers {
  @Handles(vendorBills.create, prepareBill)
  create(draft: BillDraft, work: UnitOfWork, entering: Entering): Promise<VendorBill> {
    return enterBill(work, draft, entering);
  }

  @Handles(vendorBills.credit, openBooks)
  credit(input: Input<typeof vendorBills.credit>, work: UnitOfWork, books: Books): Promise<VendorBill> {
    return creditBill(work, input, books);
  }
}
