import { exchangeRates, items, purchaseOrders, vendors } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { amend, approved, buyer, current, given, receive, storekeeper } from './set-up';

describe('the cost of what is received', () => {
  test('is at the rate of submission, after discount, with freight spread by value over the stock', async () => {
    const [filter, belt] = [await given.item(), await given.item()];
    const survey = await given.admin.call(items.create, {
      code: 'SURVEY',
      name: 'Survey',
      unitId: filter.unitId,
      kind: 'service',
    });
    const order = await approved(
      [
        { itemId: filter.id, quantity: '10', unitPrice: '10', taxRate: '20' },
        { itemId: belt.id, quantity: '2', unitPrice: '200', discountRate: '25' },
        { itemId: survey.id, quantity: '1', unitPrice: '500' },
        { description: 'Crane hire', quantity: '1.5', unitPrice: '60' },
      ],
      { currency: 'EUR', freight: '40', freightTaxRate: '20' },
    );
    expect(order).toMatchObject({
      net: '1030.00',
      tax: '28.00',
      total: '1058.00',
      exchangeRate: '1.1',
      baseTotal: '1163.80',
    });
    await given.admin.call(exchangeRates.create, { currency: 'EUR', date: '2021-01-01', rate: '2' });

    const receipt = await receive(order, '10', '2', '1', '1.5');
    expect(receipt.lines.map(({ value }) => value)).toEqual(['121.00', '363.00', '550.00', '99.00']);
    const warehouse = { id: order.warehouseId };
    expect(await storekeeper.stockOf({ item: belt, warehouse })).toMatchObject({ onHand: '2', value: '363.00' });
    expect(await storekeeper.stockOf({ item: survey, warehouse })).toMatchObject({ onHand: '0' });
    await eventually(async () => expect((await current(order)).status).toBe('received'));
  });

  test('carries the freight once, however the order is amended on the way', async () => {
    const order = await approved([['10', '10']], { freight: '30' });
    expect(await receive(order, '4')).toMatchObject({ value: '52.00' });
    await amend(order, { lines: [{ id: order.lines[0].id, quantity: '6' }] });

    expect(await receive(order, '2')).toMatchObject({ value: '38.00' });
  });

  test("can't be known in a currency that has no rate, so such an order is not submitted", async () => {
    const vendor = await buyer.call(vendors.create, {
      code: 'NOR',
      name: 'Bergen',
      currency: 'NOK',
      paymentTermsDays: 14,
    });
    const lines = [{ description: 'Shackles', quantity: '1', unitPrice: '100' }];
    const draft = await buyer.call(purchaseOrders.create, {
      vendorId: vendor.id,
      warehouseId: (await given.warehouse()).id,
      lines,
    });

    expect(draft).toMatchObject({ currency: 'NOK', exchangeRate: null, baseTotal: null, paymentTermsDays: 14 });
    await expect(buyer.call(purchaseOrders.submit, { id: draft.id })).rejects.toMatchObject({
      code: 'missing-exchange-rate',
    });
  });
});
