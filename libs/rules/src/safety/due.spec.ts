import { drillsDue } from './drills-due';
import { formsDue } from './forms-due';
import { bandOf } from './risk';

const fire = { code: 'fire', name: 'Fire drill', everyMonths: 1, joiningDays: 14, afterCrewChange: true };
const familiarisation = {
  code: 'new',
  name: 'Familiarisation',
  everyMonths: null,
  joiningDays: 0,
  afterCrewChange: false,
};
const today = '2026-03-20';

const crewOf = (ids, joinedOn = '2026-01-01') => [...ids].map((crewId) => ({ crewId, crewName: crewId, joinedOn }));
const held = (heldOn, ids, kind = 'fire') => ({ kind, heldOn, crewIds: [...ids] });
const due = (facts) => drillsDue({ kinds: [fire], drills: [], crew: [], departures: [], today, ...facts });
const dates = (rows) => Object.fromEntries(rows.map(({ crewId = 'vessel', dueOn }) => [crewId, dueOn]));

describe('drills', () => {
  test('count only for those who took part', () => {
    const rows = due({ crew: crewOf('abcd'), drills: [held('2026-02-10', 'abcd'), held('2026-03-05', 'abc')] });
    expect(dates(rows)).toEqual({
      vessel: '2026-04-05',
      a: '2026-04-05',
      b: '2026-04-05',
      c: '2026-04-05',
      d: '2026-03-10',
    });
    expect(rows.filter(({ overdue }) => overdue)).toMatchObject([{ crewId: 'd' }]);
  });

  test('are in time through their last day, which a short month brings forward', () => {
    const drills = [held('2026-01-31', '')];
    expect(due({ drills, today: '2026-02-28' })).toMatchObject([{ dueOn: '2026-02-28', overdue: false }]);
    expect(due({ drills, today: '2026-03-01' })).toMatchObject([{ overdue: true }]);
  });

  test.each([
    ['abc', false, '2026-04-05'],
    ['ab', true, '2026-03-21'],
  ])("with %s of four at last month's, one is due on sailing: %s", (ids, afterSailing, dueOn) => {
    expect(due({ crew: crewOf('abcd'), drills: [held('2026-03-05', ids)] })[0]).toMatchObject({
      afterSailing,
      dueOn,
      overdue: false,
    });
  });

  test('the 24 hours run from her first departure with the new crew', () => {
    const facts = { crew: [...crewOf('ab'), ...crewOf('cd', '2026-03-15')], drills: [held('2026-03-05', 'ab')] };
    expect(due({ ...facts, departures: ['2026-03-10'] })[0]).toMatchObject({ dueOn: '2026-03-21', overdue: false });
    expect(due({ ...facts, departures: ['2026-03-10', '2026-03-16', '2026-03-19'] })[0]).toMatchObject({
      dueOn: '2026-03-17',
      overdue: true,
    });
  });

  test('a newcomer has the days after joining, or until the first that they miss', () => {
    const crew = crewOf('a', '2026-03-15');
    expect(dates(due({ crew })).a).toBe('2026-03-29');
    expect(dates(due({ crew, drills: [held('2026-03-18', 'b')] })).a).toBe('2026-03-18');
  });

  test('familiarisation is due each time that someone joins, and for no vessel', () => {
    const drills = [held('2025-11-01', 'a', 'new'), held('2026-03-15', 'b', 'new')];
    expect(dates(due({ kinds: [familiarisation], crew: crewOf('ab', '2026-03-15'), drills }))).toEqual({
      a: '2026-03-15',
    });
  });
});

describe('forms', () => {
  const dueOf = (timing, filled = [], more = {}) =>
    formsDue({
      vessel: { type: 'tug', enteredOn: '2026-01-10' },
      crew: crewOf('ab', '2026-03-15'),
      today,
      forms: [
        { id: 'f', name: 'Form', due: timing, active: true, vesselTypes: [], publishedOn: '2026-01-01', ...more },
      ],
      filled: filled.map((each) => ({ id: 'one', formId: 'f', crewId: null, status: 'finished', ...each })),
    });

  test('fall due by the calendar, from the last that was finished', () => {
    expect(dueOf('monthly')).toMatchObject([{ dueOn: '2026-02-10', overdue: true }]);
    expect(dueOf('weekly', [{ filledOn: '2026-03-16' }, { filledOn: '2026-03-19', status: 'draft' }])).toMatchObject([
      { dueOn: '2026-03-23', draftId: 'one' },
    ]);
  });

  test('or on an occasion', () => {
    expect(dueOf('before-departure')).toMatchObject([{ dueOn: today, overdue: false }]);
    expect(
      dates(
        dueOf('on-joining', [
          { crewId: 'a', filledOn: '2026-03-15' },
          { crewId: 'b', filledOn: '2026-01-02' },
        ]),
      ),
    ).toEqual({ b: '2026-03-15' });
  });

  test.each([{ active: false }, { publishedOn: null }, { vesselTypes: ['ferry'] }])('but not with %j', (more) => {
    expect(dueOf('monthly', [], more)).toEqual([]);
  });
});

test.each([
  [4, 'low'],
  [5, 'medium'],
  [12, 'medium'],
  [15, 'high'],
])('a risk of %i is %s', (risk, band) => {
  expect(bandOf(risk)).toBe(band);
});
