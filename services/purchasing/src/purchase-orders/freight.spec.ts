import { decimal } from '@fairlead/money';
import { spreadFreight } from './freight';

const line = (id, quantity, unitPrice, more = {}) => ({
  id,
  quantity,
  unitPrice,
  taxRate: '0',
  stocked: true,
  receivedQuantity: '0',
  ...more,
});

test('freight goes by value after discount, and to stock alone', () => {
  const lines = [
    line('a', '10', '10'),
    line('b', '2', '300', { discountRate: '50' }),
    line('c', '1', '999', { stocked: false }),
  ];
  expect(spreadFreight(decimal('40'), lines)).toEqual({ a: '1', b: '15' });
});

test('what has arrived carries no more, and services carry it when no stock is to come', () => {
  const lines = [line('a', '10', '10', { receivedQuantity: '10' }), line('b', '4', '5', { stocked: false })];
  expect(spreadFreight(decimal('6'), lines)).toEqual({ b: '1.5' });
});

test('free goods share it by quantity', () => {
  expect(spreadFreight(decimal('8'), [line('a', '1', '0'), line('b', '3', '0')])).toEqual({ a: '2', b: '2' });
});
