import { thinReadings } from './thinning';

const dials = (...pairs) => pairs.map(([second, value]) => ({ at: second * 1000, value }));
const valuesFed = ({ fed }) => fed.map(({ value }) => value);

test('an hour of a dial that is sent every second becomes seven readings', () => {
  const hour = dials(...Array.from({ length: 3601 }, (_, second) => [second, 5000 + second / 3600]));
  expect(thinReadings(null, hour, 3_600_000).fed.map(({ at }) => at / 60_000)).toEqual([0, 10, 20, 30, 40, 50, 60]);
});

test('a dial that stands still is fed once', () => {
  expect(valuesFed(thinReadings(null, dials([0, 5000], [9000, 5000]), 9e9))).toEqual([5000]);
});

test('both sides of a reboot are fed, however close', () => {
  const reboot = dials([0, 5000], [1, 5000.1], [2, 0], [3, 0], [4, 5000.2]);
  expect(valuesFed(thinReadings(null, reboot, 4000))).toEqual([5000, 5000.1, 0, 5000.2]);
});

test('the last value before a device falls quiet waits, and is then fed', () => {
  const [first, last] = dials([0, 5000], [30, 5000.01]);
  expect(thinReadings(first, [last], 31_000)).toEqual({ fed: [], waiting: true });
  expect(thinReadings(first, [last], 600_000)).toEqual({ fed: [last], waiting: false });
});
