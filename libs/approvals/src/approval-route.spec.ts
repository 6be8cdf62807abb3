import fc from 'fast-check';
import { describeSigners, firstUnsignable, neededLater, planRoute } from './approval-route';

const named = (...ids) => ({ users: ids.map((id) => ({ id, name: id })), role: null });
const people = (...ids) => ids.map((id) => ({ id, roles: [] }));

test('a level is described by its people and its role', () => {
  expect(describeSigners({ ...named('Ann', 'Bo'), role: 'approver' })).toBe('Ann, Bo or any approver');
});

test('one holder of a role is not enough for two levels', () => {
  const byRole = { users: [], role: 'approver' };
  expect(firstUnsignable(planRoute([byRole, byRole], [{ id: 'a', roles: ['approver'] }]))).toBe(1);
});

test('the only person who can sign a later level is kept for it', () => {
  const route = planRoute([named('a', 'b'), named('a')], people('a', 'b'));
  expect(firstUnsignable(route)).toBeUndefined();
  expect(neededLater(route)).toEqual(['a']);
});

test('a route is signable exactly when some sharing-out of people signs it', () => {
  const everyone = ['a', 'b', 'c', 'd'];
  const signable = ([level, ...rest]: string[][], used: string[] = []) =>
    !level || level.some((id) => !used.includes(id) && signable(rest, [...used, id]));

  fc.assert(
    fc.property(fc.array(fc.subarray(everyone), { maxLength: 5 }), (levels) => {
      const route = planRoute(
        levels.map((ids) => named(...ids)),
        people(...everyone),
      );
      expect(firstUnsignable(route) === undefined).toBe(signable(levels));
    }),
    { seed: 2, numRuns: 500 },
  );
});
