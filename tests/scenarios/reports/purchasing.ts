import {
  goodsReceipts,
  items,
  journal,
  purchaseOrders,
  purchasingReports,
  trends,
  vendorBills,
  vendorReturns,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { eventually, inDays } from '@fairlead/testing';
import { added, column, expectToAddUp } from './reading';

const { spend, openOrders, approvalTimes, receivedNotBilled } = purchasingReports;

export function purchasingStories(office) {
  async function yard() {
    const { given, admin } = office;
    const division = await given.division();
    const [place, vendor] = [await given.place(division.id), await given.vendor()];
    const draft = (lines, terms = {}) =>
      admin.call(purchaseOrders.create, { vendorId: vendor.id, warehouseId: place.warehouse.id, lines, ...terms });
    const order = async (...terms) => admin.call(purchaseOrders.submit, { id: (await draft(...terms)).id });
    const line = (quantity, unitPrice, more = {}) => ({ itemId: place.item.id, quantity, unitPrice, ...more });
    return { ...place, division, vendor, draft, order, line, own: { divisionId: division.id } };
  }

  test('spend is the net of approved orders in the base currency, by vendor, category and division', async () => {
    const { given, admin } = office;
    const { item, division, vendor, draft, order, line, own } = await yard();
    const [rope, foreign] = [await given.item(), await given.vendor()];
    await admin.call(items.update, { id: item.id, category: 'Filters' });

    const mixed = [line('10', '42.50', { taxRate: '21' }), { itemId: rope.id, quantity: '3', unitPrice: '20' }];
    await admin.receives(await order(mixed, { date: '2025-01-15', freight: '15' }), '4');
    await order([line('7', '33.33')], { date: '2025-02-10', vendorId: foreign.id, currency: 'EUR' });
    const cutShort = await order([line('10', '10')], { date: '2025-02-20' });
    await admin.receives(cutShort, '2');
    await admin.call(purchaseOrders.close, { id: cutShort.id, reason: 'No longer made' });
    await admin.call(purchaseOrders.cancel, { id: (await order([line('1', '999')])).id });
    await draft([line('1', '888')]);

    // EUR 233.31 at 1.25 is 291.64, and the closed order counts for the 20.00 that came.
    await eventually(async () => {
      const byCategory = await admin.call(spend, { ...own, by: 'category' });
      expect(column(byCategory, 'spend')).toEqual({ Filters: '736.64', 'No category': '60.00', Freight: '15.00' });
    });
    const byVendor = await admin.call(spend, own);
    expect(column(byVendor, 'spend')).toEqual({ [vendor.name]: '520.00', [foreign.name]: '291.64' });
    expect(byVendor).toMatchObject({
      currency: 'USD',
      totals: { orders: 3, spend: '811.64' },
      months: [
        { month: '2025-01', spend: '500.00' },
        { month: '2025-02', spend: '311.64' },
      ],
      narrowedTo: [{ filter: 'divisionId', name: division.name }],
    });
    await expectToAddUp(admin, spend, own, 'spend');

    const january = { ...own, from: '2025-01-01', to: '2025-01-31' };
    const listed = await admin.all(purchaseOrders.list, january);
    expect((await admin.call(spend, january)).totals.spend).toBe(added(listed, 'net'));
    const behind = await admin.call(spend, { ...own, category: 'none', by: 'order' });
    expect(behind.items).toMatchObject([{ id: listed[0].id, date: '2025-01-15', spend: '60.00' }]);

    const elsewhere = await yard();
    await elsewhere.order([elsewhere.line('1', '5')]);
    const buyer = await given.member('buyer', [division.id]);
    expect(column(await buyer.call(spend, { by: 'division' }), 'spend')).toEqual({ [division.name]: '811.64' });
    expect((await buyer.call(trends.spend, { from: '2025-01-15', to: inDays(0) })).months).toEqual([
      { month: '2025-01', figure: '500' },
      { month: '2025-02', figure: '311.64' },
    ]);
    expect(await buyer.call(spend, elsewhere.own)).toMatchObject({
      totals: { spend: '0.00' },
      narrowedTo: [{ name: 'None that matches' }],
    });
  });

  test('open orders are those of the order list, with what is still to arrive and what of it is late', async () => {
    const { admin } = office;
    const { order, line, own } = await yard();
    const lines = [line('10', '10', { expectedOn: inDays(-5) }), line('2', '50', { expectedOn: inDays(9) })];
    const late = await order(lines, { date: inDays(-20), currency: 'EUR' });
    await admin.receives(late, '4');
    const punctual = await order([line('3', '7')]);
    await admin.receives(await order([line('1', '1000')]), '1');

    await eventually(async () => {
      expect(await admin.call(openOrders, own)).toMatchObject({
        items: [
          { id: late.id, daysLate: 5, dueOn: inDays(-5), lateValue: '75.00', openValue: '200.00' },
          { id: punctual.id, daysLate: 0, lateValue: '0.00', openValue: '21.00' },
        ],
        totals: { orders: 2, lateOrders: 1, openValue: '221.00' },
      });
    });
    expect((await admin.call(purchaseOrders.list, { ...own, receivable: true })).total).toBe(2);
    expect((await admin.call(purchaseOrders.list, { ...own, late: true })).items).toMatchObject([{ id: late.id }]);
    expect((await admin.call(openOrders, { ...own, late: true })).items).toMatchObject([{ id: late.id }]);
    await expectToAddUp(admin, openOrders, own, 'openValue');
  });

  test('each level of an approval waits from the signature before it', async () => {
    const { given, admin } = office;
    const { order, line, own } = await yard();
    const [first, second] = [await given.member('approver'), await given.member('approver')];
    await given.rule({ ...own, levels: [{ userIds: [first.id] }, { userIds: [second.id] }] });
    const [passed, refused] = [await order([line('1', '10')]), await order([line('1', '20')])];
    await order([line('1', '30')]);

    const submittedAgo =
      'UPDATE purchasing.purchase_orders SET submitted_at = submitted_at - $2::interval WHERE id = $1';
    await given.product.sql(submittedAgo, [passed.id, '10 hours']);
    await given.product.sql(submittedAgo, [refused.id, '30 hours']);
    await first.call(purchaseOrders.approve, { id: passed.id });
    await second.call(purchaseOrders.approve, { id: passed.id });
    await first.call(purchaseOrders.reject, { id: refused.id, reason: 'Too dear' });

    expect(await admin.call(approvalTimes, own)).toMatchObject({
      items: [
        { id: first.id, decisions: 2, rejections: 1, averageHours: '20', longestHours: '30' },
        { id: second.id, decisions: 1, rejections: 0, averageHours: '0' },
      ],
      totals: { decisions: 3, medianHours: '10', averageHours: '13.3' },
    });
    expect(column(await admin.call(approvalTimes, { ...own, by: 'order' }), 'totalHours')).toEqual({
      [passed.number]: '10',
      [refused.number]: '30',
    });
  });

  test("received and not billed is the journal's account for goods, with services beside it", async () => {
    const { given, admin } = office;
    const { item, division, vendor, order, line, own } = await yard();
    const bill = ({ id, lines }, quantity, unitPrice, date) =>
      admin.call(vendorBills.create, {
        ...{ vendorId: vendor.id, purchaseOrderId: id, vendorNumber: id.slice(-8), date },
        lines: [{ orderLineId: lines[0].id, quantity, unitPrice }],
      });
    const inMarch = { date: '2025-03-01' };

    const goods = await order([line('10', '80')], { ...inMarch, currency: 'EUR' });
    const receipt = await admin.receives(goods, '8', { date: '2025-03-05' });
    await bill(goods, '5', '80', '2025-04-02');
    const lines = [{ receiptLineId: receipt.lines[0].id, quantity: '1' }];
    await admin.call(vendorReturns.post, { goodsReceiptId: receipt.id, outcome: 'credit', reason: 'Cracked', lines });

    const diving = await admin.call(items.create, { code: 'DIVE', name: 'Dive', unitId: item.unitId, kind: 'service' });
    const service = await order([{ itemId: diving.id, quantity: '4', unitPrice: '450' }], inMarch);
    await admin.receives(service, '3', { date: '2025-03-10' });
    await bill(service, '1', '450', '2025-04-02');
    const mistaken = await admin.receives(service, '1', { date: '2025-04-10' });
    await admin.call(goodsReceipts.reverse, { id: mistaken.id, reason: 'Not done' });

    const square = await order([line('2', '100')]);
    await admin.receives(square, '2');
    await bill(square, '2', '100');

    const accountant = await given.member('accountant', [division.id]);
    await eventually(async () => {
      expect(await accountant.call(receivedNotBilled, { by: 'order' })).toMatchObject({
        items: [
          { id: service.id, goods: '0.00', services: '900.00', receivedOn: '2025-03-10' },
          { id: goods.id, goods: '200.00', services: '0.00', vendorName: vendor.name },
        ],
        totals: { value: '1100.00' },
      });
    });
    expect((await admin.call(receivedNotBilled, { ...own, asOf: '2025-03-31' })).totals).toEqual({
      ...{ orders: 2, goods: '800.00', services: '1350.00', value: '2150.00' },
    });
    const { debit, credit } = (await accountant.call(journal.lines, { account: 'received-not-billed' })).totals;
    expect(decimal(credit).minus(debit).toFixed(2)).toBe('200.00');
    await expectToAddUp(admin, receivedNotBilled, {}, 'value');
  });
}
