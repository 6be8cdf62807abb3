import { vendors } from '@fairlead/contracts';
import { bulkInput, canBeEmptied } from './bulk-input';

const days = { name: 'paymentTermsDays', label: 'Terms', kind: 'whole-number' };
const inputOf = (typed, field = days) => bulkInput(vendors.update, [field], { [field.name]: typed });

test('a typed number is sent as one', () => {
  expect(inputOf(' 45 ')).toEqual({ input: { paymentTermsDays: 45 }, faults: {} });
});

test.each([
  ['', 'Required'],
  ['4.5', 'Enter a whole number'],
  ['400', expect.stringContaining('365')],
])('"%s" is refused before anything is sent', (typed, fault) => {
  expect(inputOf(typed).faults).toEqual({ paymentTermsDays: fault });
});

test('a field is emptied only when that is asked for, and only if it may be empty', () => {
  expect(inputOf('', { ...days, optional: true })).toEqual({ input: {}, faults: {} });
  expect(inputOf(null)).toEqual({ input: { paymentTermsDays: null }, faults: {} });
  expect([days, { name: 'name' }].map((field) => canBeEmptied(vendors.update, field))).toEqual([true, false]);
});
