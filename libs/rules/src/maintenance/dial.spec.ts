import { gainBetween, isReadingFault } from './dial';

const hourMeter = (digits = null) => ({ unit: 'h', digits });
const mark = (hour, value, more = {}) => ({
  at: new Date(Date.UTC(2026, 0, 1, hour)).toISOString(),
  value,
  finalValue: null,
  source: 'person',
  ...more,
});
const gain = (dial, earlier, later) => {
  const result = gainBetween(dial, earlier, later);
  return isReadingFault(result) ? result.code : result.toFixed();
};

test('a five-digit dial at 99,990 that shows 14 thirty hours later has run 24 more', () => {
  expect(gain(hourMeter(5), mark(0, '99990'), mark(30, '14'))).toBe('24');
});

test('a rollover that the time does not bear out is refused', () => {
  expect(gain(hourMeter(5), mark(0, '99990'), mark(10, '14'))).toBe('reading-too-fast');
});

test("with no digits on record, only a person's reading of an hour meter may have come round", () => {
  expect(gain(hourMeter(), mark(0, '99990'), mark(30, '14'))).toBe('24');
  expect(gain(hourMeter(), mark(0, '9995'), mark(30, '0', { source: 'device' }))).toBe('reading-fell');
  expect(gain(hourMeter(), mark(0, '95'), mark(30, '3'))).toBe('reading-fell');
  expect(gain({ unit: 'km', digits: null }, mark(0, '99990'), mark(30, '14'))).toBe('reading-fell');
});

test('a fall from the middle of the dial is no rollover, however long ago the last reading was', () => {
  expect(gain(hourMeter(4), mark(0, '5000'), mark(9000, '14'))).toBe('reading-fell');
});

test.each([
  ['5024', '24'],
  ['5025', '25'],
  ['5025.1', 'reading-too-fast'],
  ['5030', 'reading-too-fast'],
  ['5000', '0'],
  ['4999.9', 'reading-fell'],
])('from 5,000 to %s within 24 hours gives %s', (value, outcome) => {
  expect(gain(hourMeter(), mark(0, '5000'), mark(24, value))).toBe(outcome);
});

test('time sets no limit on a meter that does not count hours', () => {
  expect(gain({ unit: 'starts', digits: null }, mark(0, '5000'), mark(1, '5030'))).toBe('30');
});

test('a replacement counts up to where the old dial ended, and on from where the new one began', () => {
  const replacement = mark(100, '0', { finalValue: '12480' });
  expect(gain(hourMeter(), mark(0, '12400'), replacement)).toBe('80');
  expect(gain(hourMeter(), replacement, mark(140, '35'))).toBe('35');
});

test('a dial that shows fewer places than its device has not fallen, and one that shows less has', () => {
  const fed = mark(0, '250.4', { source: 'device' });
  expect(['250', '250.3', '249'].map((shown) => gain(hourMeter(), fed, mark(1, shown)))).toEqual([
    '-0.4',
    'reading-fell',
    'reading-fell',
  ]);
});
