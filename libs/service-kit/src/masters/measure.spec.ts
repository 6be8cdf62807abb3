import { measure } from './measure';

const unit = (code, decimals, factor) => ({ unitId: code, unitCode: code, decimals, factor });
const stockedIn = (...units) => ({ code: 'X', unitId: units[0].unitId, unitCode: units[0].unitCode, units });

const bolts = stockedIn(unit('EA', 0, '1'), unit('PACK', 1, '10'), unit('TRIO', 2, '3'));
const grease = stockedIn(unit('KG', 2, '1'), unit('G', 0, '0.001'));
const eggs = stockedIn(unit('DOZ', 0, '1'), unit('EA', 0, '0.083333333333333333'));

test.each([
  [bolts, 'PACK', '4', '40'],
  [bolts, 'PACK', '0.5', '5'],
  [bolts, undefined, '7.00', '7'],
  [bolts, 'PACK', '0', '0'],
  [grease, 'G', '1255', '1.26'],
  [eggs, 'EA', '24', '2'],
])('quantity %# converts', (item, unitId, quantity, stockQuantity) => {
  expect(measure(item, unitId, quantity, 'quantity')).toMatchObject({ stockQuantity });
});

test.each([
  [bolts, undefined, '1.5', 'fraction-of-unit'],
  [bolts, 'TRIO', '0.5', 'fraction-of-unit'],
  [bolts, 'KG', '1', 'no-conversion'],
  [grease, undefined, '0.125', 'too-many-decimals'],
  [grease, 'G', '4', 'rounds-to-zero'],
])('quantity %# is refused', (item, unitId, quantity, code) => {
  expect(() => measure(item, unitId, quantity, 'quantity')).toThrow(expect.objectContaining({ status: 422, code }));
});
