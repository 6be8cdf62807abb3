import { stock, stockTransfers, transferReceipts } from '@fairlead/contracts';
import { given, idsOf, isRefused, reverses, storekeeper, stores } from './set-up';

describe('transfers', () => {
  test('both legs of an immediate one take effect on the same date, and the value is unchanged', async () => {
    const from = await stores.stocked('3', '3.333333', '2025-03-01');
    const to = await stores.elsewhere(from);
    await storekeeper.opens(to, '1', '7', '2025-03-20');

    const transfer = await stores.transfers(from, to, '1', { date: '2025-03-10' });

    expect(transfer).toMatchObject({ status: 'received', value: '3.33' });
    expect((await storekeeper.all(stock.movements, { itemId: from.item.id, sort: 'date' })).slice(2)).toMatchObject([
      { kind: 'transfer-out', effectiveDate: '2025-03-20', value: '-3.33', runningValue: '13.67' },
      { kind: 'transfer-in', effectiveDate: '2025-03-20', value: '3.33', runningValue: '17.00' },
    ]);
    await isRefused(stores.transfers(from, from, '1'), 'same-warehouse');
  });

  test('one through transit is received in part, and its loss is explicit', async () => {
    const from = await stores.stocked('10', '3', '2025-04-01');
    const to = await stores.elsewhere(from);
    const { id, lines } = await stores.transfers(from, to, '10', { inTransit: true, date: '2025-04-02' });
    const receive = (line, heading = {}) =>
      storekeeper.call(stockTransfers.receive, { id, ...heading, lines: [{ transferLineId: lines[0].id, ...line }] });
    const value = async (asOf?) => {
      const { totals, inTransitValue } = await storekeeper.call(stock.balances, { itemId: from.item.id, asOf });
      return [totals.value, inTransitValue];
    };

    expect(await receive({ receivedQuantity: '6' }, { date: '2025-04-05' })).toMatchObject({
      status: 'partly-received',
    });
    expect(await value()).toEqual(['18.00', '12.00']);
    await isRefused(receive({ receivedQuantity: '5' }), 'over-receipt');
    await isRefused(receive({ receivedQuantity: '3', lostQuantity: '1' }), 'note-required');
    await isRefused(reverses(stockTransfers, { id }), 'has-follow-up');

    expect(await receive({ receivedQuantity: '3', lostQuantity: '1' }, { note: 'Overboard' })).toMatchObject({
      status: 'received',
      lines: [{ receivedQuantity: '9', lostQuantity: '1', valueInTransit: '0.00' }],
    });
    expect([await value('2025-04-01'), await value('2025-04-04'), await value()]).toEqual([
      ['30.00', '0.00'],
      ['0.00', '30.00'],
      ['27.00', '0.00'],
    ]);
    expect(await storekeeper.all(stock.movements, { ...idsOf(to), kind: 'transit-loss' })).toMatchObject([
      { value: '-3.00' },
    ]);

    const [last] = await storekeeper.all(transferReceipts.list, { stockTransferId: id });
    await reverses(transferReceipts, last);
    expect(await value()).toEqual(['18.00', '12.00']);
    expect(await storekeeper.call(stockTransfers.receive, { id })).toMatchObject({
      lines: [{ receivedQuantity: '10' }],
    });
  });

  test('one shows at both ends and nowhere else, and only the far end receives it', async () => {
    const divisions = [await given.division(), await given.division(), await given.division()];
    const [sender, receiver, outsider] = await Promise.all(
      divisions.map(({ id }) => given.member('storekeeper', [id])),
    );
    const from = await given.place(divisions[0].id);
    await storekeeper.opens(from, '2', '1');
    const { id } = await stores.transfers(from, { ...from, warehouse: await given.warehouse(divisions[1].id) }, '2', {
      inTransit: true,
    });

    expect(await sender.all(stockTransfers.list, {})).toMatchObject([{ id, actions: ['reverse'] }]);
    expect(await receiver.all(stockTransfers.list, {})).toMatchObject([{ id, actions: ['receive'] }]);
    expect(await outsider.all(stockTransfers.list, {})).toEqual([]);
    await isRefused(outsider.call(stockTransfers.get, { id }), 'not-found');
    await isRefused(sender.call(stockTransfers.receive, { id }), 'unknown-warehouse');
    await isRefused(receiver.call(stockTransfers.reverse, { id, reason: 'Not ours' }), 'unknown-warehouse');
    expect(await receiver.call(stockTransfers.receive, { id })).toMatchObject({ status: 'received' });
  });
});
