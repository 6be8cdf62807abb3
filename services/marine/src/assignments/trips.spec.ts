import { beyondLongestStay, clash, rotationAfter } from './trips';

const march = (from, to) => ({ from: `2031-03-${from}`, to: `2031-03-${to}` });

test('trips may share the day of a transfer, and no other', () => {
  const others = [march('20', '25'), march('01', '10'), march('20', '20'), march('19', '25'), march('15', '15')];
  expect(others.map((other) => clash(march('10', '20'), other))).toEqual([false, false, false, true, true]);
});

test('four weeks on and four off repeats every 56 days', () => {
  expect(rotationAfter(march('01', '28'), 28, 2)).toEqual([
    { from: '2031-04-26', to: '2031-05-23' },
    { from: '2031-06-21', to: '2031-07-18' },
  ]);
});

test('eleven months aboard are allowed, and trips with no day ashore between them add up', () => {
  const autumn = { from: '2031-07-01', to: '2031-12-01' };
  expect(beyondLongestStay({ from: '2031-01-01', to: '2031-11-30' }, [], 11)).toBeUndefined();
  expect(beyondLongestStay(autumn, [{ from: '2031-01-01', to: '2031-06-30' }], 11)).toEqual({
    from: '2031-12-01',
    to: '2031-12-01',
  });
  expect(beyondLongestStay(autumn, [{ from: '2031-01-01', to: '2031-06-29' }], 11)).toBeUndefined();
});
