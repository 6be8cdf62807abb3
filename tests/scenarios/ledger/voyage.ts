import {
  goodsReceipts,
  invoices,
  jobLogs,
  jobs,
  purchasingReports,
  stockIssues,
  vendorReturns,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import type { Bookkeeper } from './bookkeeper';

export const DEEDS = [
  'order',
  'receive',
  'issue',
  'return',
  'bill',
  'dues',
  'credit',
  'void',
  'log',
  'move',
  'recharge',
];

/** One job with its vessel, its store and two contracts. A careless one first enters each thing wrongly, and corrects it. */
export class Voyage {
  private readonly orders = [];
  private readonly receipts = [];
  private readonly bills = [];
  private days = 0;

  private constructor(
    private readonly office: Bookkeeper,
    readonly job,
    readonly place,
    readonly contracts,
    private readonly isCareless: boolean,
  ) {}

  static async begin(office: Bookkeeper, isCareless: boolean) {
    const contracts = [await office.contract([]), await office.contract([])];
    return new Voyage(
      office,
      await office.charter({ contractId: contracts[0].id }),
      await office.given.place(),
      contracts,
      isCareless,
    );
  }

  /** It answers whether there was anything to do it to. */
  async play({ deed, count, cents, which }) {
    const pick = (list) => list[which % list.length];
    const done = await this[deed]({ quantity: String(count), price: (cents / 100).toFixed(2), pick, which }).catch(
      (error) => {
        if (![409, 422].includes(error.status)) throw error;
        return false;
      },
    );
    await this.settle();
    return done !== false;
  }

  /** A billed price has reached the stock, and come back to the journal. */
  async settle() {
    const { admin, given } = this.office;
    const unheard = `SELECT FROM billing.outbox WHERE record_type = 'order-account' AND coalesce(position >
      coalesce((SELECT position FROM inventory.listener_positions WHERE listener = 'billed-prices'), 0), true)`;
    await admin.call(jobs.margin, { id: this.job.jobId });
    await eventually(async () => expect(await given.product.sql(unheard)).toEqual([]));
  }

  async totals() {
    const { office, job, place } = this;
    const { revenue, services, parts, fuel } = await office.marginOf(job);
    const ofOrders = [];
    for (const { id: purchaseOrderId, number } of this.orders) {
      const accounts = ['price-differences', 'received-not-billed', 'services-not-billed'];
      const balances = await Promise.all(accounts.map((account) => office.balanceOf(account, { purchaseOrderId })));
      ofOrders.push([...balances, (await office.admin.call(purchasingReports.spend, { q: number })).totals.spend]);
    }
    const offered = await Promise.all(
      this.contracts.map(async ({ id }) => (await office.offered({ contractId: id })).sort()),
    );
    return { revenue, services, parts, fuel, ofOrders, offered, stock: await office.admin.stockOf(place) };
  }

  private async corrected(enter, undo, right, wrong) {
    if (this.isCareless) {
      await undo(await enter(wrong));
      await this.settle();
    }
    return enter(right);
  }

  private reversing(kind) {
    return ({ id }) => this.office.admin.call(kind.reverse, { id, reason: 'Mistyped' });
  }

  async order({ price, which }) {
    const what = which % 3 === 0 ? { description: 'Diving' } : { itemId: this.place.item.id };
    const terms = { jobId: this.job.jobId, warehouseId: this.place.warehouse.id, freight: String((which % 2) * 17) };
    this.orders.push(await this.office.orders([{ ...what, quantity: '20', unitPrice: price }], terms));
  }

  async receive({ quantity, pick }) {
    const order = pick(this.orders);
    const enter = (accepted) => this.office.admin.receives(order, accepted);
    this.receipts.push(await this.corrected(enter, this.reversing(goodsReceipts), quantity, '1'));
  }

  issue({ quantity }) {
    const { item, warehouse } = this.place;
    const enter = (taken) =>
      this.office.admin.call(stockIssues.post, {
        warehouseId: warehouse.id,
        jobId: this.job.jobId,
        lines: [{ itemId: item.id, quantity: taken }],
      });
    return this.corrected(enter, this.reversing(stockIssues), String(Math.ceil(quantity / 2)), '1');
  }

  async return({ pick, which }) {
    const receipt = pick(this.receipts);
    if (!receipt) return false;
    const enter = (outcome) =>
      this.office.admin.call(vendorReturns.post, {
        ...{ goodsReceiptId: receipt.id, outcome, reason: 'Cracked' },
        lines: [{ receiptLineId: receipt.lines[0].id, quantity: '1' }],
      });
    return this.corrected(enter, this.reversing(vendorReturns), which % 2 ? 'credit' : 'replacement', 'credit');
  }

  async bill({ quantity, price, pick, which }) {
    const order = pick(this.orders);
    const more = which % 4 === 0 ? [{ description: 'Freight', quantity: '1', unitPrice: '17' }] : [];
    const enter = (unitPrice) => this.office.bills(order, quantity, unitPrice, { more });
    this.bills.push(await this.corrected(enter, (bill) => this.office.voids(bill), price, '999'));
  }

  async dues({ price }) {
    const enter = (unitPrice) => this.office.dues(unitPrice, { jobId: this.job.jobId });
    this.bills.push(await this.corrected(enter, (bill) => this.office.voids(bill), price, '999'));
  }

  async credit({ pick, which }) {
    const bill = pick(this.bills);
    return bill ? this.office.credits(bill, which % 2 ? { quantity: '1' } : { amount: '0.75' }) : false;
  }

  async void({ pick }) {
    const bill = pick(this.bills);
    return bill ? this.office.voids(bill) : false;
  }

  async log({ quantity, price, which }) {
    const { office, job } = this;
    const fuel = { received: `${quantity}000`, price: (price / 50).toFixed(3), burnt: '730' };
    const date = `2025-06-${String(++this.days).padStart(2, '0')}`;
    const { id } = await office.approved(job.assetId, date, job.jobId, {
      fuel: this.isCareless ? { ...fuel, price: '9', burnt: '5' } : fuel,
    });
    const bunkers = (unitPrice) =>
      office.enters([{ description: 'Gas oil', quantity: fuel.received, unitPrice }], { assetId: job.assetId, date });
    if (which % 2)
      this.bills.push(await this.corrected(bunkers, (bill) => office.voids(bill), (price / 45).toFixed(3), '7'));
    if (!this.isCareless) return;
    await this.settle();
    await office.admin.call(jobLogs.reopen, { id });
    await office.admin.call(jobLogs.update, { id, fuel, submit: true });
    await office.admin.call(jobLogs.approve, { id });
  }

  async move() {
    const [{ id: contractId, customerId }] = this.contracts.reverse();
    await this.office.admin.call(jobs.update, { id: this.job.jobId, contractId, customerId });
  }

  recharge() {
    const enter = () => this.office.recharges({ contractId: this.contracts[0].id });
    return this.corrected(enter, ({ id }) => this.office.admin.call(invoices.void, { id }));
  }
}
