import {
  goodsReceipts,
  payments,
  type PurchaseOrder,
  purchaseOrders,
  type Sent,
  type VendorBill,
  vendorBills,
} from '@fairlead/contracts';
import { Chance } from '../chance';
import { BASE_STORE } from '../facts/catalogue';
import { VAT_RATE } from '../facts/company';
import { isBritish, poundOn, type VendorCode, vendors } from '../facts/parties';
import type { Sample } from '../sample';
import type { Lot } from '../tally';

type Draft = Sent<typeof purchaseOrders.create>;

export interface Purchase extends Partial<Omit<Draft, 'vendorId' | 'lines'>>, Pick<Draft, 'lines'> {
  vendor: VendorCode;
}

/** Prices creep up by some 4% over the year. */
export function pricedLines({ ids, diary }: Sample, lots: Lot[]): Draft['lines'] {
  return lots.map(({ item, quantity }) => {
    const euros = item.price * (1.02 + diary.day / 9000);
    const unitPrice = (isBritish(item.vendor) ? euros / Number(poundOn(0)) : euros).toFixed(2);
    return { itemId: ids.item(item.code), quantity: String(quantity), unitPrice };
  });
}

export function draftOrder(
  { buyer, diary, ids }: Sample,
  { vendor, lines, ...terms }: Purchase,
): Promise<PurchaseOrder> {
  return buyer.call(purchaseOrders.create, {
    vendorId: ids.vendor(vendor),
    warehouseId: ids.warehouse(BASE_STORE),
    expectedOn: diary.date(diary.workday(diary.day + vendors[vendor].leadDays + 5)),
    lines: lines.map((line) => ({ ...line, taxRate: isBritish(vendor) ? '0' : VAT_RATE })),
    ...terms,
  });
}

export async function submitOrder(sample: Sample, purchase: Purchase): Promise<PurchaseOrder> {
  const { id } = await draftOrder(sample, purchase);
  return sample.buyer.call(purchaseOrders.submit, { id });
}

export function receiveInFull({ storekeeper }: Sample, { id, number, lines }: PurchaseOrder): Promise<unknown> {
  return storekeeper.call(goodsReceipts.post, {
    purchaseOrderId: id,
    deliveryNote: `DN-${new Chance(number).between(10_000, 99_999)}`,
    lines: lines.map((line) => ({ orderLineId: line.id, acceptedQuantity: line.quantity })),
  });
}

export function enterBill({ accountant }: Sample, order: PurchaseOrder, markUp = 1): Promise<VendorBill> {
  return accountant.call(vendorBills.create, {
    vendorId: order.vendorId,
    purchaseOrderId: order.id,
    vendorNumber: `F${order.number.replace(/\D/g, '').slice(2)}`,
    lines: order.lines.map(({ id, quantity, unitPrice, taxRate }) => ({
      orderLineId: id,
      quantity,
      unitPrice: (Number(unitPrice) * markUp).toFixed(2),
      taxRate,
    })),
  });
}

export function payWhenDue(
  { accountant, diary }: Sample,
  { id, vendorId, vendorNumber, total, dueOn }: VendorBill,
): void {
  diary.on(diary.workday(diary.dayOf(dueOn) - 2), 'afternoon', () =>
    accountant.call(payments.post, {
      vendorId,
      amount: total,
      reference: vendorNumber,
      allocations: [{ billId: id, amount: total }],
    }),
  );
}

/** Raises an order this morning. It is signed, delivered, billed and paid as the days go by. */
export async function buy(sample: Sample, purchase: Purchase, onArrival?: () => void): Promise<void> {
  const { diary, approver, accountant } = sample;
  const chance = new Chance('order', diary.day, purchase.vendor);
  const signers = [approver, accountant];

  const deliver = async (order: PurchaseOrder): Promise<void> => {
    await receiveInFull(sample, order);
    onArrival?.();
    diary.after(chance.between(2, 9), 'afternoon', async () => payWhenDue(sample, await enterBill(sample, order)));
  };
  const follow = (order: PurchaseOrder): void => {
    const signer = order.status === 'pending' && signers.shift();
    if (signer) {
      const days = chance.pick(signer === approver ? [0, 0, 0, 1, 1, 3] : [1, 1, 2]);
      diary.after(days, 'afternoon', async () => follow(await signer.call(purchaseOrders.approve, { id: order.id })));
    } else {
      const days = vendors[purchase.vendor].leadDays + chance.pick([-1, 0, 0, 0, 1, 2, 6]);
      diary.after(days, 'afternoon', () => deliver(order));
    }
  };
  follow(await submitOrder(sample, purchase));
}
