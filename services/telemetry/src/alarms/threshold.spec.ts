import { newRuleState, observe } from './threshold';

const hot = { kind: 'threshold', key: 't', direction: 'above', raiseAt: '95', clearAt: '90', holdSeconds: 60 };
const lowOil = { kind: 'threshold', key: 'p', direction: 'below', raiseAt: '2', holdSeconds: 10 };
const engineRuns = { key: 'rpm', direction: 'above', value: '300' };

/** Each step is the second, the value and the guard's value. */
function verdicts(threshold, guard, steps) {
  const ruleState = newRuleState(guard, undefined);
  return steps.map(([second, value, guardValue]) =>
    observe(ruleState, threshold, guard, { at: second * 1000, value, guardValue }),
  );
}

test('96 every 10 s from 0 to 60 s raises at 60 s, 93 and 90 hold, and 89 clears', () => {
  const steps = [...[0, 10, 20, 30, 40, 50, 60].map((second) => [second, 96]), [70, 93], [80, 90], [90, 89]];
  expect(verdicts(hot, null, steps)).toEqual([
    ...Array(6).fill('as-it-is'),
    'in-alarm',
    'as-it-is',
    'as-it-is',
    'clear',
  ]);
});

test('a dip starts the hold again, and a late value changes nothing', () => {
  const steps = [
    [0, 96],
    [30, 95],
    [40, 96],
    [35, 20],
    [99, 96],
    [100, 96],
  ];
  expect(verdicts(hot, null, steps)).toEqual([...Array(5).fill('as-it-is'), 'in-alarm']);
});

test('low oil pressure counts only while the engine runs', () => {
  const steps = [
    [0, 0],
    [20, 0, 0],
    [30, 1, 700],
    [40, 1],
    [45, undefined, 0],
    [50, 1, 700],
    [60, 2],
  ];
  expect(verdicts(lowOil, engineRuns, steps)).toEqual([
    'clear',
    'clear',
    'as-it-is',
    'in-alarm',
    'clear',
    'as-it-is',
    'clear',
  ]);
});
