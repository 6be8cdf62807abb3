import { arrange, keyOf, moved } from './arrange';

const offered = [{ header: 'Code' }, { header: 'Name' }, { header: 'Due, days' }, { header: 'Name', key: 'custom.n' }];
const keysOf = (keys) => arrange(offered, keys).map(keyOf);

test('columns come in the chosen order, after the one that opens the record', () => {
  expect(keysOf(['due-days', 'code', 'name'])).toEqual(['code', 'due-days', 'name']);
});

test('an unknown or repeated key is passed over, and a custom field is told from its namesake', () => {
  expect(keysOf(['retired', 'custom.n', 'custom.n'])).toEqual(['code', 'custom.n']);
});

test.each([
  ['c', -1, 'acb'],
  ['b', 1, 'acb'],
  ['b', -1, 'abc'],
  ['c', 1, 'abc'],
])('moving %s by %i gives %s', (key, by, order) => {
  expect(moved(['a', 'b', 'c'], key, by).join('')).toBe(order);
});
