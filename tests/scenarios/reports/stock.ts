import {
  disposalMethods,
  inventoryReports,
  items,
  scrapApprovalRules,
  scrapRequests,
  stock,
  stockIssues,
  stockTransfers,
} from '@fairlead/contracts';
import { inDays } from '@fairlead/testing';
import { column, expectToAddUp } from './reading';

const { stockValuation, slowMovers, scrap } = inventoryReports;

export function stockStories(office) {
  async function store() {
    const { given } = office;
    const division = await given.division();
    const first = await given.place(division.id);
    return { first, second: { ...first, item: await given.item() }, own: { divisionId: division.id } };
  }

  test('the valuation on any day is the sum of the movements up to it, with goods in transit apart', async () => {
    const { given, admin } = office;
    const { first, second, own } = await store();
    const warehouseId = first.warehouse.id;
    const ship = await given.warehouse((await given.division()).id);
    await admin.call(items.update, { id: first.item.id, category: 'Paint' });
    await admin.opens(first, '30', '3.3333', '2025-01-10');
    await admin.opens(second, '5', '200', '2025-02-10');
    await admin.issues(first, '7', '2025-03-10');
    await admin.call(stockTransfers.post, {
      ...{ fromWarehouseId: warehouseId, toWarehouseId: ship.id, inTransit: true, date: '2025-04-10' },
      lines: [{ itemId: second.item.id, quantity: '2' }],
    });

    const values = { '2025-01-09': '0.00', '2025-01-10': '100.00', '2025-03-31': '1076.67', '2025-04-10': '676.67' };
    for (const [asOf, value] of Object.entries(values)) {
      expect((await admin.call(stockValuation, { ...own, asOf })).totals.value).toBe(value);
      expect((await admin.call(stock.movements, { warehouseId, to: asOf })).totals.value).toBe(value);

      const { totals, inTransitValue } = await admin.call(stock.balances, { asOf });
      expect((await admin.call(stockValuation, { asOf })).totals).toMatchObject({
        value: totals.value,
        inTransitValue,
      });
    }
    expect(column(await admin.call(stockValuation, { ...own, by: 'category' }), 'value')).toEqual({
      Paint: '76.67',
      'No category': '600.00',
    });
    expect((await admin.call(stockValuation, { ...own, by: 'item', category: 'PAINT' })).items).toMatchObject([
      { itemCode: first.item.code, onHand: '23', value: '76.67' },
    ]);
    await expectToAddUp(admin, stockValuation, {}, 'value');

    const aboard = await given.member('storekeeper', [ship.divisionId]);
    expect((await aboard.call(stockValuation, {})).items).toMatchObject([
      { id: ship.id, value: '0.00', inTransitValue: '400.00' },
    ]);
  });

  test('stock is slow from its last use, or from its arrival if it was never used', async () => {
    const { given, admin } = office;
    const { first: used, second: unused, own } = await store();
    const busy = { ...used, item: await given.item() };
    await admin.opens(used, '10', '10', inDays(-500));
    await admin.issues(used, '4', inDays(-200));
    await admin.opens(unused, '2', '350', inDays(-400));
    await admin.call(stockIssues.reverse, { id: (await admin.issues(unused, '1')).id, reason: 'Wrong item' });
    await admin.opens(busy, '9', '1', inDays(-500));
    await admin.issues(busy, '1', inDays(-179));

    expect(await admin.call(slowMovers, own)).toMatchObject({
      items: [
        { itemId: unused.item.id, daysIdle: 400, lastUsedOn: null, onHand: '2', value: '700.00' },
        { itemId: used.item.id, daysIdle: 200, lastUsedOn: inDays(-200), onHand: '6', value: '60.00' },
      ],
      totals: { items: 2, value: '760.00', overAYear: '700.00', neverUsed: '700.00' },
    });
    const { totals } = await admin.call(stock.balances, { warehouseId: used.warehouse.id });
    expect((await admin.call(slowMovers, { ...own, idleDays: 179 })).totals.value).toBe(totals.value);
    await expectToAddUp(admin, slowMovers, own, 'value');
  });

  test('scrap is what the ledger wrote off, less what was brought back, beside its proceeds', async () => {
    const { admin } = office;
    const { first, second, own } = await store();
    const warehouseId = first.warehouse.id;
    await admin.opens(first, '10', '30');
    await admin.opens(second, '10', '10');
    await admin.call(scrapApprovalRules.create, { from: '0', levels: [] });
    const metal = await admin.call(disposalMethods.create, { code: 'METAL', name: 'Sold as metal' });
    const request = (...places) =>
      admin.call(scrapRequests.create, {
        ...{ warehouseId, reason: 'Rust' },
        lines: places.map(({ item }) => ({ itemId: item.id, quantity: '2' })),
      });

    const { id } = await request(first, second);
    await admin.call(scrapRequests.dispose, { id, disposalMethodId: metal.id, buyer: 'Metals', proceeds: '12' });
    await request(second);
    await admin.call(scrapRequests.reverse, { id: (await request(first)).id, reason: 'Still good' });

    expect(await admin.call(scrap, own)).toMatchObject({
      items: [
        { id: first.item.id, value: '60.00', proceeds: '9.00' },
        { id: second.item.id, value: '40.00', proceeds: '3.00' },
      ],
      totals: { requests: 2, value: '100.00', proceeds: '12.00', loss: '88.00' },
    });
    expect((await admin.call(stock.balances, { warehouseId })).totals.value).toBe('300.00');
    expect(column(await admin.call(scrap, { ...own, by: 'method' }), 'loss')).toEqual({
      'Sold as metal': '68.00',
      'No method yet': '20.00',
    });
    await expectToAddUp(admin, scrap, own, 'value');
  });
}
