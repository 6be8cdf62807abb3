import { gapsIn } from './gaps';

const band = (from, to, divisionId = null) => ({ divisionId, from, to });

test('an empty matrix covers nothing, and one open band covers all', () => {
  expect(gapsIn([])).toEqual([band('0', null)]);
  expect(gapsIn([band('0', null)])).toEqual([]);
});

test('gaps lie below, between and above the bands', () => {
  expect(gapsIn([band('5000', '20000'), band('100', '1000'), band('1000', '2000')])).toEqual([
    band('0', '100'),
    band('2000', '5000'),
    band('20000', null),
  ]);
});

test("the general rules fill a division's gaps, and not the other way round", () => {
  expect(gapsIn([band('0', '1000'), band('200', '300', 'tugs'), band('900', '5000', 'tugs')])).toEqual([
    band('1000', null),
    band('5000', null, 'tugs'),
  ]);
});
