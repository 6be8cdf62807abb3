import { expiries, items, lots, openingStock, pages, reservations, stockTransfers } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { adjusts, idsOf, isRefused, issuesLine, reverses, storekeeper, stores, takesBack } from './set-up';

describe('lots and serial numbers', () => {
  test('the earliest expiry goes first, and a return brings its lot back', async () => {
    const place = await stores.place({ tracking: 'lot' });
    await isRefused(storekeeper.opens(place, '1', '1'), 'lot-required', { errors: [{ path: 'lines.0.lotNumber' }] });
    await stores.opensLots(place, [
      ['LATE', '2999-06-01', '5'],
      ['SOON', '2999-01-01', '2'],
    ]);

    const issue = await storekeeper.issues(place, '3');

    expect(issue.lines[0].lots).toMatchObject([
      { number: 'SOON', quantity: '2' },
      { number: 'LATE', quantity: '1' },
    ]);
    expect((await takesBack(issue, '1')).lines[0].lots).toEqual([
      { number: 'SOON', expiresOn: '2999-01-01', quantity: '1' },
    ]);
    await isRefused(adjusts(place, { quantity: '1', lotNumber: 'LATE', expiresOn: '2999-07-01' }), 'expiry-differs');
  });

  test("an expired lot is on the calendar, and can't be issued, moved, reserved or adjusted away", async () => {
    const place = await stores.place({ tracking: 'lot' });
    const opening = await stores.opensLots(place, [
      ['STALE', '2020-01-31', '4'],
      ['FRESH', null, '1'],
    ]);
    const onCalendar = async () => (await storekeeper.all(expiries.list, { q: 'STALE' })).map(({ page }) => page);
    const [lot] = await storekeeper.all(lots.list, { itemId: place.item.id, state: 'expired' });

    await isRefused(storekeeper.issues(place, '2'), 'lot-expired', { detail: expect.stringContaining('Only 1 ') });
    await isRefused(issuesLine(place, { quantity: '1', lotNumber: 'STALE' }), 'lot-expired');
    await isRefused(stores.transfers(place, await stores.elsewhere(place), '2'), 'lot-expired');
    await isRefused(
      storekeeper.call(reservations.create, { ...idsOf(place), quantity: '2', purpose: 'A' }),
      'lot-expired',
    );
    await isRefused(adjusts(place, { quantity: '-2' }), 'lot-expired');

    await eventually(async () => expect(await onCalendar()).toEqual([pages.lot(lot.id)]));
    await reverses(openingStock, opening);
    await eventually(async () => expect(await onCalendar()).toEqual([]));
  });

  test('a serial number is in one place, also while in transit and when two enter it at once', async () => {
    const first = await stores.place({ tracking: 'serial' });
    const [second, third] = [await stores.elsewhere(first), await stores.elsewhere(first)];
    const enter = (place, ...serialNumbers) => adjusts(place, { quantity: '1', unitCost: '9', serialNumbers });

    await isRefused(enter(first, 'A', 'B'), 'serial-count');
    await enter(first, 'SN-1');
    await isRefused(enter(second, 'sn-1'), 'serial-in-stock');
    await stores.transfers(first, second, '1');
    const { id } = await stores.transfers(second, third, '1', { inTransit: true });
    await isRefused(enter(first, 'SN-1'), 'serial-in-stock', { detail: expect.stringContaining('on its way to') });
    await storekeeper.call(stockTransfers.receive, { id });
    expect(await storekeeper.all(lots.list, { q: 'SN-1' })).toMatchObject([
      { warehouseId: third.warehouse.id, onHand: '1' },
    ]);

    const results = await Promise.allSettled([first, second, third].map((place) => enter(place, 'SN-2')));
    expect(results.flatMap((result) => result.reason?.code ?? [])).toEqual(['serial-in-stock', 'serial-in-stock']);
    await isRefused(storekeeper.call(items.update, { id: first.item.id, tracking: 'none' }), 'tracking-locked');
  });
});
