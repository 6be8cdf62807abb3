import { withHalfHour } from './half-hours';

test('a half hour joins the work beside it, or cuts it in two, and other minutes stay as they were', () => {
  const morning = [{ from: '06:10', to: '12:00' }];
  expect(withHalfHour(morning, 24, true)).toEqual([{ from: '06:10', to: '12:30' }]);
  expect(withHalfHour(morning, 18, false)).toEqual([
    { from: '06:10', to: '09:00' },
    { from: '09:30', to: '12:00' },
  ]);
  expect(withHalfHour(morning, 47, true)).toEqual([...morning, { from: '23:30', to: '24:00' }]);
});
