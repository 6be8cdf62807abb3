import {
  BillDraft,
  type Input,
  MAX_LINES,
  MAX_PAGE_SIZE,
  type OrderLine,
  type PurchaseOrder,
  purchaseOrders,
  type TypedLine,
  type Vendor,
  type VendorBill,
  vendorBills,
  vendors,
} from '@fairlead/contracts';
import { decimal, lineAmount, lineNet, plain, toPrice } from '@fairlead/money';
import { type Call, Handles, knownOnceFound, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Books } from '../books/books';
import { lookUpVendor } from '../books/look-ups';
import { creditBill, enterBill, prepareBill } from '../vendor-bills/entering.handlers';
import { bare, readUbl, type UblInvoice, type UblLine } from './read-ubl';
import { creditFrom } from './ubl-credit';

type Asked = Input<typeof vendorBills.fromUbl>;

const firstPage = (words: string): { q: string; limit: number } => ({
  q: words.replace(/\p{C}/gu, ' ').slice(0, 200),
  limit: MAX_PAGE_SIZE,
});

/** An invoice with no order of ours says "NA", since some networks require the field. */
async function orderOf(
  { orderNumber }: UblInvoice,
  { purchaseOrderId }: Asked,
  call: Call,
): Promise<PurchaseOrder | undefined> {
  if (purchaseOrderId)
    return knownOnceFound(call.ask(purchaseOrders.get, { id: purchaseOrderId }), 'order', 'purchaseOrderId');
  if (!orderNumber) return undefined;
  const { items } = await call.ask(purchaseOrders.list, purchaseOrders.list.input.parse(firstPage(orderNumber)));
  const found = items.find(({ number, formerNumber }) =>
    [number, formerNumber].some((own) => own && bare(own) === bare(orderNumber)),
  );
  return found && call.ask(purchaseOrders.get, { id: found.id });
}

/** The seller is who the file says, never just the vendor of the order that it names. */
async function vendorIdOf(
  { sellerNames, sellerTaxNumbers }: UblInvoice,
  order: PurchaseOrder | undefined,
  call: Call,
): Promise<string> {
  const isSeller = ({ name, taxNumber }: Vendor): boolean =>
    taxNumber && sellerTaxNumbers.length > 0
      ? sellerTaxNumbers.map(bare).includes(bare(taxNumber))
      : sellerNames.map(bare).includes(bare(name));
  if (order && isSeller(await lookUpVendor(call, order.vendorId))) return order.vendorId;
  for (const words of [...sellerTaxNumbers, ...sellerNames].slice(0, 6)) {
    const { items } = await call.ask(vendors.list, vendors.list.input.parse(firstPage(words)));
    const [only, other] = items.filter(isSeller);
    if (only && !other) return only.id;
  }
  const seller = [sellerNames[0], sellerTaxNumbers[0]].filter(Boolean).join(', ').slice(0, 200) || 'its seller';
  throw refused(
    'unknown-vendor',
    `No one vendor has the tax number or the name of ${seller}. Choose the vendor, or add them first.`,
    'vendorId',
  );
}

/** By the item's code, its name, the number of the order's line, or else its price. Each line of the order is taken once. */
function orderLinesOf(lines: readonly UblLine[], order: PurchaseOrder | undefined): Map<UblLine, OrderLine> {
  const ordered = order?.lines ?? [];
  const goods = lines.filter(({ isOverall }) => !isOverall);
  const ways: ((line: UblLine, candidate: OrderLine) => boolean)[] = [
    ({ itemCodes }, { itemCode, makerPartNumber }) =>
      itemCodes.some((code) => bare(code) && [bare(itemCode), bare(makerPartNumber)].includes(bare(code))),
    ({ description }, { itemName }) => bare(description) === bare(itemName),
    ({ orderLine }, candidate) => ordered[Number(orderLine) - 1] === candidate,
    ({ quantity, net }, candidate) => decimal(lineNet({ ...candidate, quantity }, order?.currency ?? '')).equals(net),
    () => goods.length === 1 && ordered.length === 1,
  ];
  const found = new Map<UblLine, OrderLine>();
  for (const fits of ways) {
    for (const line of goods.filter((each) => !found.has(each))) {
      const taken = new Set(found.values());
      const candidate = ordered.find((each) => !taken.has(each) && fits(line, each));
      if (candidate) found.set(line, candidate);
    }
  }
  return found;
}

/** Its price is what gives the line's own amount, whatever allowances and base quantities led to that. */
function typedLineOf({ description, quantity, net, taxRate }: UblLine, currency: string): TypedLine {
  const sign = Number(net) < 0 ? -1 : 1;
  const count = decimal(quantity).abs().toDecimalPlaces(6);
  const unitPrice = count.isZero() ? '0' : toPrice(decimal(net).abs().dividedBy(count), currency);
  const terms = { description: description.replace(/\s+/g, ' ').slice(0, 300), taxRate };
  const isExact = !count.isZero() && decimal(lineAmount(plain(count), unitPrice, currency)).equals(decimal(net).abs());
  return isExact
    ? { ...terms, quantity: plain(count.times(sign)), unitPrice }
    : { ...terms, quantity: String(sign), unitPrice: plain(decimal(net).abs()) };
}

interface Dropped {
  enter: (work: UnitOfWork) => Promise<VendorBill>;
  total: string;
}

async function prepareDropped(asked: Asked, call: Call): Promise<Dropped> {
  const invoice = readUbl(await call.readUpload());
  const { number: vendorNumber, date, dueOn, currency, taxes, total, orderNumber } = invoice;
  if (invoice.lines.length > MAX_LINES) throw refused('line-count', `A bill holds at most ${MAX_LINES} lines.`);
  const order = await orderOf(invoice, asked, call);
  const vendorId = asked.vendorId ?? (await vendorIdOf(invoice, order, call));
  if (invoice.isCreditNote) {
    const [credit, books] = await Promise.all([creditFrom(call, invoice, vendorId), Books.open(call)]);
    return { total, enter: (work) => creditBill(work, credit, books) };
  }

  const ordered = orderLinesOf(invoice.lines, order);
  const lines = invoice.lines.map((line) => ({ ...typedLineOf(line, currency), orderLineId: ordered.get(line)?.id }));
  const note =
    !order && orderNumber && bare(orderNumber) !== 'na'
      ? `It names the order ${orderNumber.slice(0, 100)}, which was not found.`
      : null;

  const given = { vendorId, vendorNumber, date, dueOn, currency, note, lines, purchaseOrderId: order?.id };
  const { data: draft, error } = BillDraft.safeParse({
    ...given,
    taxes: taxes.filter(({ rate }) => lines.some(({ taxRate }) => taxRate === rate)),
  });
  if (!draft) {
    const [issue] = error.issues;
    throw refused(
      'unreadable-file',
      `This invoice can't be a bill. ${issue?.path.join(' ') ?? ''}: ${issue?.message ?? ''}.`,
    );
  }
  const entering = await prepareBill(draft, call);
  return { total, enter: (work) => enterBill(work, draft, entering) };
}

@Controller()
export class UblBillHandlers {
  @Handles(vendorBills.fromUbl, prepareDropped)
  async fromUbl(_asked: Asked, work: UnitOfWork, { enter, total }: Dropped): Promise<VendorBill> {
    const bill = await enter(work);
    if (!decimal(bill.total).equals(total)) {
      const figures = `Its lines and tax come to ${bill.total}, and it says ${toPrice(total, bill.currency)} ${bill.currency}.`;
      const remedy = bill.creditFor ? 'Record it on its bill by hand.' : 'Ask the vendor for a corrected invoice.';
      throw refused('total-differs', `${figures} ${remedy}`);
    }
    return bill;
  }
}
