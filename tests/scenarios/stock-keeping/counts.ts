import { stockAdjustments, stockCounts } from '@fairlead/contracts';
import { adjusts, given, isRefused, issuesLine, reverses, storekeeper, stores } from './set-up';

describe('adjustments and counts', () => {
  const startCount = ({ warehouse }) => storekeeper.call(stockCounts.create, { warehouseId: warehouse.id });
  const counts = ({ id }, { item }, countedQuantity, line = {}) =>
    storekeeper.call(stockCounts.record, { id, lines: [{ itemId: item.id, countedQuantity, ...line }] });
  const posts = ({ id }) => storekeeper.call(stockCounts.post, { id });

  test('an adjustment has a reason, and a gain has the average cost, the last cost or a given one', async () => {
    const place = await stores.stocked('4', '2.5');

    await isRefused(adjusts(place, { quantity: '1' }, { reason: 'other' }), 'note-required');
    expect(await adjusts(place, { quantity: '2' })).toMatchObject({ reason: 'found', value: '5.00' });
    expect(await adjusts(place, { quantity: '-6' }, { reason: 'damaged' })).toMatchObject({ value: '-15.00' });
    expect(await adjusts(place, { quantity: '1' })).toMatchObject({ value: '2.50' });
    await isRefused(adjusts(await stores.elsewhere(place), { quantity: '1' }), 'cost-required');
  });

  test('on a sheet, blank is not zero', async () => {
    const blank = await stores.stocked('5', '1');
    const none = { ...blank, item: await given.item() };
    await storekeeper.opens(none, '5', '3');
    const sheet = await startCount(blank);

    expect(sheet.lines).toMatchObject([{ countedQuantity: null }, { countedQuantity: null }]);
    await isRefused(posts(sheet), 'nothing-counted');
    await counts(sheet, blank, '1');
    await counts(sheet, blank, null, { clear: true });
    await counts(sheet, none, '0');
    const printed = await storekeeper.send(stockCounts.sheet, { id: sheet.id, format: 'csv' });
    expect(await printed.text()).toContain(`${blank.item.code},${blank.item.name},,${blank.item.unitCode},\r\n`);

    expect(await posts(sheet)).toMatchObject({ status: 'posted', value: '-15.00', countedLines: 1, actions: [] });
    expect([await storekeeper.stockOf(blank), await storekeeper.stockOf(none)]).toMatchObject([
      { onHand: '5' },
      { onHand: '0' },
    ]);
  });

  test('the difference is taken against the book at the time of counting', async () => {
    const place = await stores.stocked('10', '1', '2025-05-01');
    const sheet = await startCount(place);
    await storekeeper.issues(place, '1');
    await counts(sheet, place, '6');
    await storekeeper.issues(place, '3');
    await storekeeper.issues(place, '2', '2025-05-02');

    expect((await posts(sheet)).lines).toMatchObject([{ bookQuantity: '7', difference: '-1' }]);
    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '3' });
  });

  test('two sheets of one shelf post its difference once, and the older one not after the newer', async () => {
    const place = await stores.stocked('10', '1');
    const sheets = [await startCount(place), await startCount(place), await startCount(place)];
    for (const sheet of sheets) await counts(sheet, place, '8');

    expect([await posts(sheets[1]), await posts(sheets[2])]).toMatchObject([{ value: '-2.00' }, { value: '0.00' }]);
    await isRefused(posts(sheets[0]), 'before-count');
  });

  test('a posting dated before a posted count is refused, until that count is reversed', async () => {
    const place = await stores.stocked('10', '1', '2025-06-01');
    const sheet = await startCount(place);
    await counts(sheet, place, '10', { countedAt: '2025-06-10T12:00:00Z' });
    const { adjustmentId } = await posts(sheet);

    await isRefused(storekeeper.issues(place, '1', '2025-06-09'), 'before-count', { errors: [{ path: 'date' }] });
    await storekeeper.issues(place, '1', '2025-06-10');
    await reverses(stockAdjustments, { id: adjustmentId });
    await storekeeper.issues(place, '1', '2025-06-09');
    expect(await storekeeper.call(stockCounts.get, sheet)).toMatchObject({ status: 'reversed' });
  });

  test('lots are counted one by one, expired or newly found', async () => {
    const place = await stores.place({ tracking: 'lot' });
    await stores.opensLots(place, [
      ['OLD', '2020-01-31', '4'],
      ['GOOD', '2999-01-01', '6'],
    ]);
    const sheet = await startCount(place);
    await counts(sheet, place, '3', { lotNumber: 'old' });
    await counts(sheet, place, '6', { lotNumber: 'GOOD' });
    await counts(sheet, place, '2', { lotNumber: 'FOUND' });
    await issuesLine(place, { quantity: '1', lotNumber: 'GOOD' });

    expect((await posts(sheet)).lines.map(({ difference }) => difference)).toEqual(['-1', '0', '2']);
    expect(await stores.lotsAt(place)).toEqual({ OLD: '3', GOOD: '5', FOUND: '2' });
  });
});
