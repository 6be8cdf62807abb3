import { items, reservations, stock, stockLevels } from '@fairlead/contracts';
import { given, idsOf, isRefused, storekeeper, stores } from './set-up';

describe('reports', () => {
  test('the stock card runs on over pages and warehouses, and stock can be had as of any date', async () => {
    const first = await stores.stocked('10', '10', '2025-07-01');
    const second = await stores.elsewhere(first);
    await storekeeper.opens(second, '5', '20', '2025-07-05');
    await storekeeper.issues(first, '4', '2025-07-10');
    const itemId = first.item.id;
    const asOf = async (date) =>
      (await storekeeper.all(stock.balances, { itemId, asOf: date, sort: '-onHand', limit: 1 })).map(
        ({ onHand, value }) => `${onHand} worth ${value}`,
      );

    const card = await storekeeper.all(stock.movements, { itemId, limit: 2 });
    expect(card.map(({ runningOnHand, runningValue }) => [runningOnHand, runningValue])).toEqual([
      ['11', '160.00'],
      ['15', '200.00'],
      ['10', '100.00'],
    ]);
    expect(await asOf('2025-06-30')).toEqual([]);
    expect(await asOf('2025-07-09')).toEqual(['10 worth 100.00', '5 worth 100.00']);
    expect(await asOf('2025-07-10')).toEqual(['6 worth 60.00', '5 worth 100.00']);
  });

  test("free stock at or below a warehouse's own minimum is low, even where the item has never been", async () => {
    const kept = await stores.stocked('10', '1');
    const wanted = await stores.elsewhere(kept);
    const low = async () =>
      (await storekeeper.all(stock.balances, { itemId: kept.item.id, level: 'low' })).map((row) => row.warehouseId);

    await isRefused(
      storekeeper.call(stockLevels.set, { ...idsOf(kept), minimum: '6', maximum: '5' }),
      'maximum-too-low',
    );
    await storekeeper.call(stockLevels.set, { ...idsOf(kept), minimum: '6', maximum: '20' });
    const level = await storekeeper.call(stockLevels.set, { ...idsOf(wanted), minimum: '1' });
    expect(await low()).toEqual([wanted.warehouse.id]);

    await storekeeper.call(stockLevels.remove, { id: level.id });
    await storekeeper.call(reservations.create, { ...idsOf(kept), quantity: '4', purpose: 'Docking' });
    expect(await low()).toEqual([kept.warehouse.id]);
  });

  test("what is low follows a change of the item's own reorder level", async () => {
    const { item, warehouse } = await stores.stocked('5', '1');
    const lowAt = async (reorderLevel) => {
      await given.admin.call(items.update, { id: item.id, reorderLevel });
      return (await storekeeper.call(stock.balances, { warehouseId: warehouse.id, level: 'low' })).total;
    };
    expect([await lowAt('5'), await lowAt('4'), await lowAt('6'), await lowAt(null)]).toEqual([1, 0, 1, 0]);
  });
});
