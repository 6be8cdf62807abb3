import { OrderMatch } from './order-match';

const receipt = (id, quantity, owed, value = owed) => [
  id,
  [{ receiptLineId: id, quantity, terms: { orderLineId: 'filters', itemName: 'Filter', stocked: true, owed, value } }],
];
const bill = (billLineId, quantity, amount, orderLineId = 'filters') => [
  { billLineId, orderLineId, quantity, amount, stockValue: amount },
];

test('bills meet the oldest receipts first, so a price that was amended between them is no difference', () => {
  const match = new OrderMatch('EUR')
    .deliver(...receipt('first', '4', '400'))
    .deliver(...receipt('second', '6', '720'));
  expect(match.charge(bill('one', '4', '400')).notBilled.goods.toFixed()).toBe('720');
  expect(match.standingAt('1120').repriced).toEqual([]);

  match.charge(bill('two', '3', '390'));
  expect(match.standingAt('1150')).toMatchObject({
    booked: { filters: { cost: '1150.00' } },
    repriced: [{ receiptId: 'second', difference: '30.00' }],
  });
});

test('freight waits with its goods, until its own bill comes', () => {
  const match = new OrderMatch('EUR').deliver(...receipt('first', '10', '1000', '1030'));
  expect(match.notBilled.goods.toFixed()).toBe('1030');
  expect(match.charge(bill('carriage', '1', '45', null)).notBilled.goods.toFixed()).toBe('1000');
  expect(match.standingAt('1045')).toMatchObject({
    booked: { filters: { cost: '1000.00' } },
    freight: { cost: '45.00', received: '30.00' },
  });
  expect(match.standingAt('1045.01')).toMatchObject({
    booked: { filters: { cost: '1000.01' } },
    freight: { cost: '45.00' },
  });
});
