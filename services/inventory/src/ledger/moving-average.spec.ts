import { decimal, sum } from '@fairlead/money';
import fc from 'fast-check';
import { after, averageCost, costOfTaking, effectiveDate } from './moving-average';

test('15 out of 20 worth 300.00 cost 225.00', () => {
  expect(costOfTaking({ onHand: '20', value: '300.00' }, '15', 'USD')).toBe('225.00');
});

test('the rate is derived, and there is none without stock', () => {
  expect(averageCost({ onHand: '3000', value: '3.00' }, 'USD')).toBe('0.001');
  expect(averageCost({ onHand: '0', value: '0.00' }, 'USD')).toBeNull();
});

test('a back-dated movement takes effect on the day of the last one', () => {
  expect(effectiveDate('2026-03-01', '2026-03-09')).toBe('2026-03-09');
  expect(effectiveDate('2026-03-10', '2026-03-09')).toBe('2026-03-10');
  expect(effectiveDate('2026-03-01', null)).toBe('2026-03-01');
});

test('however stock is split up, issuing all of it costs exactly its value', () => {
  const portions = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1, maxLength: 30 });

  fc.assert(
    fc.property(portions, fc.nat(1_000_000), (thousandths, cents) => {
      const quantities = thousandths.map((count) => decimal(String(count)).dividedBy(1000).toFixed());
      let holding = { onHand: sum(quantities).toFixed(), value: decimal(String(cents)).dividedBy(100).toFixed(2) };

      for (const quantity of quantities) {
        const cost = costOfTaking(holding, quantity, 'USD');
        holding = after(holding, { quantity: `-${quantity}`, value: `-${cost}` }, 'USD');
        expect(decimal(holding.value).isNegative()).toBe(false);
      }
      expect(holding).toEqual({ onHand: '0', value: '0.00' });
    }),
    { seed: 6 },
  );
});
