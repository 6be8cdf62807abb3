import { LogDay } from '@fairlead/rules';
import { checkLog } from './contradictions';
import { metresBetween } from './legs';
import { proposeActivities } from './proposal';

const QUAY = { id: 'quay', name: 'Quay', latitude: 60, longitude: 5, radiusMetres: 500 };
const FARM = { id: 'farm', name: 'Farm', latitude: 60.3, longitude: 5, radiusMetres: 500 };
const usual = new LogDay('2025-06-01', 'Europe/Oslo');

/** A sample every five minutes. `at` is given the hours since the day began. */
const samples = (day, at) =>
  Array.from({ length: day.minutes / 5 + 1 }, (_, step) => ({
    at: new Date(+day.start + step * 300_000).toISOString(),
    ...at(step / 12),
  }));
const between = (hours, from, to) => Math.min(Math.max((hours - from) / (to - from), 0), 1);
/** Out from 6 to 8 hours, and home from 16 to 18, at 9 knots. */
const outAndHome = (hours) => ({ latitude: 60 + 0.3 * (between(hours, 6, 8) - between(hours, 16, 18)), longitude: 5 });
const check = (logged, track, day = usual) =>
  checkLog(day, day.time(logged.map(([activity, to]) => ({ activity, to }))), { speeds: [], fixes: [], ...track });
const speeds = (from, to, knots) => samples(usual, (hours) => ({ knots: hours >= from && hours <= to ? knots : 0.2 }));

test('a minute of latitude is a mile, and the date line is no distance', () => {
  expect(metresBetween({ latitude: 60, longitude: 5 }, { latitude: 61, longitude: 5 }) / 60).toBeCloseTo(1853, 0);
  expect(metresBetween({ latitude: 0, longitude: 179.999 }, { latitude: 0, longitude: -179.999 })).toBeCloseTo(222, 0);
});

describe('a log against its telemetry', () => {
  test('standby while making 9 knots is contradicted, by her reported speed or by her fixes', () => {
    const found = { from: '00:00', to: '12:00', activity: 'standby', found: 'moving', minutes: 120, knots: 9 };
    const logged = [
      ['standby', '12:00'],
      ['working', '24:00'],
    ];
    expect(check(logged, { speeds: speeds(6, 8, 9) })).toEqual({ state: 'contradicted', contradictions: [found] });
    expect(check(logged, { fixes: samples(usual, outAndHome) }).contradictions).toEqual([found]);
  });

  test.each([
    ['a shift of ten minutes', speeds(6, 6 + 10 / 60, 9), 'agrees'],
    ['a quarter of an hour under way', speeds(6, 6.25, 4), 'contradicted'],
    ['drifting with the tide', speeds(0, 24, 3.9), 'agrees'],
    ['one stray reading', speeds(6, 6, 90), 'agrees'],
    ['a report a day', speeds(0, 24, 9).filter((_, at) => at % 276 === 0), 'no-telemetry'],
  ])('standby with %s', (_what, reported, state) => {
    expect(check([['standby', '24:00']], { speeds: reported }).state).toBe(state);
  });

  test('a transit on which she never moved is contradicted, unless little of it was seen', () => {
    const logged = [
      ['transit', '04:00'],
      ['weather', '24:00'],
    ];
    expect(check(logged, { speeds: speeds(6, 8, 9) }).contradictions).toMatchObject([
      { found: 'stopped', minutes: 240 },
    ]);
    expect(check(logged, { speeds: speeds(6, 8, 9).slice(24) }).state).toBe('agrees');
  });

  test('on the day that the clocks go back, times are those of the clock', () => {
    const day = new LogDay('2025-10-26', 'Europe/Oslo');
    const logged = [
      ['standby', '05:00'],
      ['transit', '07:00'],
      ['standby', '15:00'],
      ['transit', '17:00'],
      ['in-port', '24:00'],
    ];
    expect(check(logged, { fixes: samples(day, outAndHome) }, day).state).toBe('agrees');
    expect(check(logged, { fixes: samples(usual, outAndHome) }).state).toBe('contradicted');
  });
});

describe('a proposed log', () => {
  const job = { jobId: 'job', siteId: 'farm', from: 0, to: Infinity };
  const propose = (day, { sites = [QUAY, FARM], jobs = [job], at = outAndHome } = {}) =>
    proposeActivities(day, { fixes: samples(day, at), sites, jobs });
  const gist = (activities) => activities.map(({ to, activity }) => `${activity} ${to}`);

  test("has her in port, in transit, and working at the job's site", () => {
    expect(propose(usual)).toEqual([
      { from: '00:00', to: '06:00', activity: 'in-port', jobId: 'job', remark: 'Quay' },
      { from: '06:00', to: '08:00', activity: 'transit', jobId: 'job', remark: null },
      { from: '08:00', to: '16:00', activity: 'working', jobId: 'job', remark: 'Farm' },
      { from: '16:00', to: '18:00', activity: 'transit', jobId: 'job', remark: null },
      { from: '18:00', to: '24:00', activity: 'in-port', jobId: 'job', remark: 'Quay' },
    ]);
  });

  test('has her stand by where there is no site, and leaves out a site that she only passed', () => {
    const passed = { ...FARM, id: 'buoy', latitude: 60.15, radiusMetres: 1500 };
    expect(gist(propose(usual, { sites: [QUAY, passed] }))).toEqual([
      ...['in-port 06:00', 'transit 08:00', 'standby 16:00', 'transit 18:00', 'in-port 24:00'],
    ]);
    expect(propose(usual, { sites: [passed] })).toEqual([]);
  });

  test('names a job only for the time that it books her', () => {
    const jobs = [{ ...job, from: +usual.start + 5 * 3_600_000 }];
    expect(propose(usual, { jobs }).slice(0, 2)).toMatchObject([
      { to: '05:00', jobId: null },
      { to: '06:00', jobId: 'job' },
    ]);
  });

  test.each(['2025-03-30', '2025-10-26'])('is a whole log that its own track agrees with on %s', (date) => {
    const day = new LogDay(date, 'Europe/Oslo');
    const early = (hours) => outAndHome(hours + 3.5);
    const timed = day.time(propose(day, { at: early }));
    expect(timed.map(({ minutes }) => minutes)).toEqual([150, 120, 480, 120, day.minutes - 870]);
    expect(checkLog(day, timed, { speeds: [], fixes: samples(day, early) }).state).toBe('agrees');
  });
});
