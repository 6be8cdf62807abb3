import { type BillDraft, type Input, type OrderStatus, type VendorBill, vendorBills } from '@fairlead/contracts';
import { decimal, netPrice, toAmount } from '@fairlead/money';
import {
  after,
  assign,
  type Call,
  conflict,
  Handles,
  knownOnceFound,
  personOf,
  refused,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { book } from '../accounts/booking';
import { draftCreditNote } from '../accounts/crediting';
import { giveCredit } from '../accounts/give-credit';
import { Books, openBooks } from '../books/books';
import { lookUpAsset, lookUpJob, lookUpVendor } from '../books/look-ups';
import { ownerFor } from '../books/reach';
import { readSettings } from '../settings/billing-settings.entity';
import { BillEntity, BillLineEntity } from './bill.entity';
import { assertCan } from './bill.lifecycle';
import { askForOrder, match, type ReceivedOrder } from './matching';
import { showBill } from './show-bill';

const BILLABLE: OrderStatus[] = ['approved', 'partly-received', 'received', 'closed'];

interface Entering {
  books: Books;
  fields: Partial<BillEntity> & { currency: string };
  /** With an order, the bill is booked at once, at this rate. */
  ordered?: { order: ReceivedOrder; rate: string };
}

async function lookUpOrder(draft: BillDraft, id: string, call: Call): Promise<ReceivedOrder> {
  const field = 'purchaseOrderId';
  const order = await knownOnceFound(askForOrder(call, id), 'order', field);
  const { number, currency } = order;
  if (order.vendorId !== draft.vendorId) throw refused('other-vendor', `${number} went to ${order.vendorName}.`, field);
  if (!BILLABLE.includes(order.status) && !order.amending) {
    throw refused('order-not-approved', `${number} is ${order.status}. Only an approved order can be billed.`, field);
  }
  if ((draft.currency ?? currency) !== currency)
    throw refused('other-currency', `${number} is in ${currency}.`, 'currency');
  if (draft.jobId) throw refused('job-with-order', `${number} says what it is for. Leave the job empty.`, 'jobId');
  return order;
}

async function lookUpPurpose(draft: BillDraft, call: Call): Promise<Partial<BillEntity>> {
  const [job, asset] = await Promise.all([lookUpJob(call, draft.jobId), lookUpAsset(call, draft.assetId)]);
  if (!job && !asset)
    throw refused('purpose-required', 'With no order, name the asset or the job that it is for.', 'assetId');
  return {
    ...(await ownerFor(call, {
      divisionId: draft.divisionId ?? job?.divisionId ?? asset?.divisionId,
      aboardId: asset?.aboardId,
    })),
    jobId: job?.id,
    jobNumber: job?.number,
    contractId: job?.contractId,
    assetId: asset?.id,
    assetName: asset?.name,
  };
}

async function prepareBill(draft: BillDraft, call: Call): Promise<Entering> {
  const date = call.dateUpToToday(draft.date);
  const [books, vendor] = await Promise.all([Books.open(call), lookUpVendor(call, draft.vendorId)]);
  const order = draft.purchaseOrderId ? await lookUpOrder(draft, draft.purchaseOrderId, call) : undefined;
  const days = order?.paymentTermsDays ?? vendor.paymentTermsDays ?? (await readSettings(call)).paymentTermsDays;
  const dueOn = draft.dueOn ?? after(date, { days });
  if (dueOn < date) throw refused('due-before-date', `It is dated ${date}, and can't be due before.`, 'dueOn');

  const currency = order?.currency ?? draft.currency ?? vendor.currency ?? books.baseCurrency;
  const fields = { date, dueOn, currency, partyId: vendor.id, partyName: vendor.name };
  if (!order) return { books, fields: { ...fields, ...(await lookUpPurpose(draft, call)) } };

  const { id: purchaseOrderId, number: orderNumber, divisionId, divisionName, aboardId, assetId, assetName } = order;
  return {
    books,
    fields: { ...fields, purchaseOrderId, orderNumber, divisionId, divisionName, aboardId, assetId, assetName },
    ordered: { order, rate: await books.rateOn(call, currency, date) },
  };
}

function toLine(
  typed: BillDraft['lines'][number],
  index: number,
  { books, fields, ordered }: Entering,
): BillLineEntity {
  const order = ordered?.order;
  const orderLine = order?.lines.find(({ id }) => id === typed.orderLineId);
  if (typed.orderLineId && !orderLine) {
    throw refused('unknown-line', "This is not a line of the bill's order.", `lines.${index}.orderLineId`);
  }
  const description = typed.description ?? orderLine?.itemName ?? '';
  const line = new BillLineEntity().price({ unit: orderLine?.unitCode, ...typed, description }, fields.currency);
  if (!order) return line;

  // Receipts took an order's freight into the cost of its stock.
  const isFreightOnStock = !orderLine && Number(order.freight) > 0 && order.lines.every(({ stocked }) => stocked);
  const asOrdered = orderLine?.stocked ? netPrice(orderLine).times(line.quantity) : null;
  const value = isFreightOnStock ? decimal(line.amount).clamp(0, order.freight) : asOrdered;
  const stockValue = value && toAmount(value.times(order.exchangeRate ?? '1'), books.baseCurrency);
  return assign(line, { orderLineId: orderLine?.id, stockValue });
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
  bill.enteredBy = personOf(work.caller);
  await work.save(bill, 'entered').catch((error: unknown) => {
    if (!violates(error, 'vendor_numbers_are_unique')) throw error;
    const detail = `${bill.vendorNumber} of ${bill.partyName} has been entered already. Check that it is no duplicate.`;
    throw conflict('duplicate-vendor-number', detail, 'vendorNumber');
  });
  return showBill(work, bill);
}

@Controller()
export class EnteringHandlers {
  @Handles(vendorBills.create, prepareBill)
  async create(draft: BillDraft, work: UnitOfWork, entering: Entering): Promise<VendorBill> {
    const { books, fields, ordered } = entering;
    const lines = draft.lines.map((line, index) => toLine(line, index, entering));
    const bill = assign(new BillEntity(), {
      ...fields,
      vendorNumber: draft.vendorNumber,
      note: draft.note,
      lines,
    }).addUp();
    books.assertOpenOn(bill.date);
    if (ordered) await match(work, bill, ordered.order);
    bill.number = await books.nextNumber(work, 'BIL', bill.date);
    if (ordered) await book(work, books, bill, ordered.rate);
    return enter(work, bill);
  }

  @Handles(vendorBills.credit, openBooks)
  async credit(input: Input<typeof vendorBills.credit>, work: UnitOfWork, books: Books): Promise<VendorBill> {
    const bill = await work.lock(BillEntity, input);
    assertCan('credit', bill, work);
    const note = await draftCreditNote(work, bill, input);
    for (const line of note.lines) line.stockValue = valueTakenBack(line, bill, books);

    const { purchaseOrderId, orderNumber } = bill;
    const number = await books.nextNumber(work, 'VCN', note.date);
    assign(note, { number, vendorNumber: input.vendorNumber, purchaseOrderId, orderNumber });
    await giveCredit(work, books, note, bill);
    return enter(work, note);
  }
}
