import { daysWithin, monthsBetween } from './months';

test('the months between two run over the end of a year', () => {
  expect(monthsBetween('2027-11', '2028-02')).toEqual(['2027-11', '2027-12', '2028-01', '2028-02']);
  expect(monthsBetween('2027-11', '2027-11')).toEqual(['2027-11']);
});

test("a month's days stop where the report's do", () => {
  expect(daysWithin('2028-02', {})).toEqual({ from: '2028-02-01', to: '2028-02-29' });
  expect(daysWithin('2028-02', { from: '2028-02-10', to: '2028-03-05' })).toEqual({
    from: '2028-02-10',
    to: '2028-02-29',
  });
  expect(daysWithin('2028-03', { from: '2028-02-10', to: '2028-03-05' })).toEqual({
    from: '2028-03-01',
    to: '2028-03-05',
  });
});
