import { compliance, crew, marineRules, restHours } from '@fairlead/contracts';
import { type Port, printed, refusal, travelTo } from './port';

export function restStories(port: Port) {
  beforeAll(() => travelTo(port, '2031-03-10T09:00:00Z'));

  test('work that breaks the rules is recorded, and every rule that fails is reported', async () => {
    const { admin } = port.given;
    const { id } = await admin.call(crew.create, { code: 'R1', firstName: 'Night', lastName: 'Watch' });
    await admin.call(restHours.addWork, { id, start: '2031-03-01T12:00:00Z', end: '2031-03-02T00:00:00Z' });
    await admin.call(restHours.addWork, { id, start: '2031-03-02T05:00:00+01:00', end: '2031-03-02T12:00:00Z' });
    await admin.call(restHours.addWork, { id, start: '2031-03-05T16:00:00Z', end: '2031-03-06T06:30:00Z' });
    const rulesFailing = async (from, to) =>
      (await admin.call(restHours.breaches, { id, from, to })).items.map(({ rule, hours }) => `${rule} ${hours}`);

    expect(await rulesFailing('2031-03-01', '2031-03-05')).toEqual(['daily 4', 'split 4']);
    expect(await rulesFailing('2031-03-02T12:00:01Z', '2031-03-07T00:00:00Z')).toEqual([
      'daily 9.5',
      'split 9.5',
      'gap 14.5',
    ]);
    const backwards = { id, start: '2031-03-02T12:00:00Z', end: '2031-03-02T12:00:00Z' };
    expect(await refusal(admin.call(restHours.addWork, backwards))).toBe('422 ends-before-start');
  });

  test('a month looks back into the one before, shows blank days aboard as missing, and prints', async () => {
    const { given, sea } = port;
    const [person, vessel] = [await sea.qualified('AB'), await sea.soundVessel(['AB'])];
    const { id } = person;
    await sea.trip(person, vessel, ['2031-02-24', '2031-03-31'], { status: 'signed-on' });
    const week = ['02-24', '02-25', '02-26', '02-27', '02-28', '03-01', '03-02'];
    const worked = week.map((day) => ({ date: `2031-${day}`, work: [{ from: '06:00', to: '19:30' }] }));
    await given.admin.call(restHours.recordDays, { id, days: [...worked, { date: '2031-03-03', work: [] }] });

    const { days } = await given.admin.call(restHours.sheet, { id });
    expect(days.flatMap(({ breaches }) => breaches)).toMatchObject([
      { rule: 'weekly', date: '2031-03-02', hours: '73.5' },
    ]);
    expect(days.filter(({ missing }) => missing).map(({ date }) => Number(date.slice(8)))).toEqual([4, 5, 6, 7, 8, 9]);
    const record = await printed(given.admin, restHours.printout, { id, month: '2031-03' });
    expect(record).toContain('Sun 2 13.5 Weekly Mon 3 0 Tue 4 Missing');
    expect(record).toContain('At 19:30 on 2 Mar 2031: 73.5 h of rest in 7 days, of the 77 required.');

    const { items } = await given.admin.call(compliance.findings, { vesselId: vessel.id });
    expect(items.map(({ state, message }) => `${state} ${message}`)).toEqual([
      `breach ${person.name}: too little rest on 2 Mar 2031.`,
      `missing ${person.name}: no hours recorded for 6 days, the last of them 9 Mar 2031.`,
    ]);

    await given.admin.call(marineRules.update, { weeklyRestHours: '70' });
    const underExemption = await given.admin.call(restHours.breaches, { id });
    await given.admin.call(marineRules.update, { weeklyRestHours: '77' });
    expect(underExemption.items).toEqual([]);
  });
}
