import { purchaseOrders, requisitions, stockTransfers, vendorReturns } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { buyer, current, given } from './set-up';

describe('a line of 10', () => {
  async function askedFor() {
    const [depot, aboard, vendor] = [await given.place(), await given.warehouse(), await given.vendor()];
    const itemId = depot.item.id;
    await given.admin.opens(depot, '50', '2');
    const raised = await buyer.call(requisitions.create, {
      warehouseId: aboard.id,
      lines: [{ itemId, quantity: '10' }],
    });
    return {
      id: raised.id,
      stands: (status, openQuantity, deliveredQuantity) =>
        eventually(async () =>
          expect(await current(raised)).toMatchObject({ status, lines: [{ openQuantity, deliveredQuantity }] }),
        ),
      sends: (quantity) =>
        buyer.call(stockTransfers.post, {
          ...{
            fromWarehouseId: depot.warehouse.id,
            toWarehouseId: aboard.id,
            inTransit: true,
            requisitionId: raised.id,
          },
          lines: [{ itemId, quantity, requisitionLineId: raised.lines[0].id }],
        }),
      async drafts() {
        const { lines } = await buyer.call(requisitions.order, { id: raised.id, vendorId: vendor.id });
        const {
          id,
          lines: [line],
        } = await buyer.call(purchaseOrders.get, { id: lines[0].supply.id });
        return buyer.call(purchaseOrders.update, {
          id,
          lines: [{ id: line.id, itemId, quantity: line.quantity, unitPrice: '3' }],
        });
      },
    };
  }

  test('that two storekeepers fill in the same instant is sent once', async () => {
    const { stands, sends } = await askedFor();
    const tries = await Promise.allSettled([sends('6'), sends('6'), sends('6')]);
    expect(tries.map(({ reason }) => reason?.code ?? 'sent').sort()).toEqual([
      'above-requested',
      'above-requested',
      'sent',
    ]);
    await stands('open', '4', '0');
  });

  test('takes from stock no more than is open, and nothing once it is cancelled', async () => {
    const { id, stands, sends } = await askedFor();
    await sends('6');
    await stands('open', '4', '0');
    await expect(sends('5')).rejects.toMatchObject({ code: 'above-requested' });

    const other = await askedFor();
    await buyer.call(requisitions.cancel, { id: other.id });
    await expect(other.sends('10')).rejects.toMatchObject({ code: 'wrong-state' });
    await other.stands('cancelled', '0', '0');
    expect((await buyer.call(stockTransfers.list, { requisitionId: id })).items).toHaveLength(1);
  });

  test('opens again for what is cut, closed short or returned, and is delivered only once all is there', async () => {
    const { stands, drafts } = await askedFor();
    const first = await buyer.call(purchaseOrders.submit, { id: (await drafts()).id });
    await stands('ordered', '0', '0');
    await buyer.call(purchaseOrders.amend, { id: first.id, lines: [{ id: first.lines[0].id, quantity: '8' }] });
    await stands('open', '2', '0');
    await given.admin.receives(first, '5');
    await stands('open', '2', '5');
    await buyer.call(purchaseOrders.close, { id: first.id, reason: 'Out of stock' });
    await stands('open', '5', '5');

    const second = await buyer.call(purchaseOrders.submit, { id: (await drafts()).id });
    expect(second.lines).toMatchObject([{ quantity: '5' }]);
    const receipt = await given.admin.receives(second, '5');
    await stands('delivered', '0', '10');

    const returns = (quantity, outcome) =>
      given.admin.call(vendorReturns.post, {
        goodsReceiptId: receipt.id,
        outcome,
        reason: 'Cracked',
        lines: [{ receiptLineId: receipt.lines[0].id, quantity }],
      });
    const { id } = await returns('3', 'credit');
    await stands('open', '3', '7');
    await given.admin.call(vendorReturns.reverse, { id, reason: 'They were sound' });
    await stands('delivered', '0', '10');
    await returns('1', 'replacement');
    await stands('ordered', '0', '9');
  });

  test('is sent from stock in part, opens again for what is lost, and keeps what came when the rest is declined', async () => {
    const { id, stands, sends } = await askedFor();
    const first = await sends('6');
    await stands('open', '4', '0');
    await expect(buyer.call(requisitions.update, { id, urgent: true })).rejects.toMatchObject({ code: 'wrong-state' });
    const second = await sends('4');
    await stands('ordered', '0', '0');

    const lines = [{ transferLineId: first.lines[0].id, lostQuantity: '2' }];
    await given.admin.call(stockTransfers.receive, { id: first.id, note: 'Overboard', lines });
    await stands('open', '2', '4');
    await buyer.call(requisitions.decline, { id, reason: 'Eight will do' });
    await stands('ordered', '0', '4');
    await given.admin.call(stockTransfers.receive, { id: second.id });
    await stands('declined', '0', '8');
  });

  test('is not supplied by an order that is sent to another warehouse', async () => {
    const { stands, drafts } = await askedFor();
    await buyer.call(purchaseOrders.update, { id: (await drafts()).id, warehouseId: (await given.warehouse()).id });
    await stands('open', '10', '0');
  });
});
