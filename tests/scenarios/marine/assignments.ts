import { assignments, audit, crew, roles } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { type Port, printed, refusal, travelTo } from './port';

export function assignmentStories(port: Port) {
  beforeAll(() => travelTo(port, '2031-02-10T09:00:00Z'));
  const MARCH: [string, string] = ['2031-03-01', '2031-03-28'];

  test('nobody is on two vessels, even when eight planners try at once, and a same-day transfer is fine', async () => {
    const { given, sea } = port;
    const [person, first, second] = [await sea.qualified('AB'), await sea.vessel(), await sea.vessel()];
    const attempts = Array.from({ length: 8 }, (_, at) => refusal(sea.trip(person, at % 2 ? first : second, MARCH)));
    expect((await Promise.all(attempts)).sort()).toEqual([...Array(7).fill('409 already-assigned'), 'accepted']);

    const next = await sea.trip(person, second, ['2031-03-28', '2031-04-10']);
    const earlier = { id: next.id, startsOn: '2031-03-27' };
    expect(await refusal(given.admin.call(assignments.update, earlier))).toBe('409 already-assigned');
    await expect(
      given.product.sql(`UPDATE marine.assignments SET starts_on = '2031-03-27' WHERE id = $1`, [next.id]),
    ).rejects.toMatchObject({ constraint: 'never_on_two_vessels' });
  });

  test('a medical ending on 10 March is a gap from 11 March, and an override takes a permission and a reason', async () => {
    const { given, sea } = port;
    const [person, vessel] = [await sea.qualified('AB', ['MEDICAL']), await sea.vessel()];
    await sea.document(person, 'MEDICAL', { printedExpiry: '2031-03-10' });
    await expect(sea.trip(person, vessel, MARCH)).rejects.toMatchObject({
      code: 'documents-lacking',
      detail: expect.stringContaining('ends on 10 Mar 2031, which leaves a gap from 11 Mar 2031 to 28 Mar 2031'),
    });

    const role = await given.admin.call(roles.create, { name: 'Rota', permissions: ['crew.read', 'assignment.write'] });
    const rota = await given.member(role.key);
    const short = await rota.call(assignments.create, {
      crewId: person.id,
      vesselId: vessel.id,
      startsOn: '2031-03-01',
      endsOn: '2031-03-10',
    });
    const longer = { id: short.id, endsOn: '2031-03-28' };
    const overridden = { ...longer, overrideReason: 'Examination booked in port' };
    expect(await refusal(rota.call(assignments.update, longer))).toBe('422 documents-lacking');
    expect(await refusal(rota.call(assignments.update, overridden))).toBe('403 forbidden');
    expect(await given.admin.call(assignments.update, overridden)).toMatchObject({
      override: { by: { id: given.admin.id }, reason: 'Examination booked in port' },
      gaps: [{ code: 'document-expired', from: '2031-03-11', to: '2031-03-28' }],
    });
    await eventually(async () =>
      expect((await given.admin.call(audit.list, { recordId: short.id })).items[0]).toMatchObject({ flag: 'override' }),
    );

    await sea.document(person, 'MEDICAL', { issuedOn: '2031-03-11' });
    expect(await rota.call(assignments.get, { id: short.id })).toMatchObject({ gaps: [] });
  });

  test('those who are free are suggested, the qualified first', async () => {
    const { given, sea } = port;
    const vessel = await sea.vessel();
    const [lacking, senior, own] = [
      await sea.qualified('2E', ['BST']),
      await sea.qualified('CE'),
      await sea.qualified('2E'),
    ];
    await sea.qualified('EOOW');
    await sea.trip(await sea.qualified('2E'), vessel, ['2031-03-20', '2031-04-20']);

    const wanted = { id: vessel.id, rankId: await sea.rank('2E'), from: MARCH[0], to: MARCH[1] };
    expect((await given.admin.call(assignments.candidates, wanted)).items).toMatchObject([
      { id: own.id, qualified: true },
      { id: senior.id, qualified: true },
      { id: lacking.id, qualified: false, gaps: [expect.stringContaining('no Basic safety training')] },
    ]);
  });

  test('a rotation is planned whole or not at all, and more than 11 months aboard gets a warning', async () => {
    const { given, sea } = port;
    const [person, vessel] = [await sea.qualified('AB'), await sea.vessel()];
    const { id } = await sea.trip(person, vessel, MARCH);
    const long = await sea.trip(person, vessel, ['2031-09-01', '2032-08-01']);
    expect(long.warnings).toMatchObject([{ code: 'long-stay', from: '2032-08-01' }]);

    expect(await refusal(given.admin.call(assignments.repeat, { id, daysOff: 28, times: 3 }))).toBe(
      '409 already-assigned',
    );
    await given.admin.call(assignments.repeat, { id, daysOff: 28, times: 2 });
    const { items } = await given.admin.call(assignments.list, { crewId: person.id });
    expect(items.map(({ startsOn }) => startsOn)).toEqual(['2031-03-01', '2031-04-26', '2031-06-21', '2031-09-01']);
  });

  test('signing is a fact that plans give way to, and it feeds payroll and the sea service statement', async () => {
    const { given, sea } = port;
    const master = await given.member('master');
    const person = await sea.person('AB');
    const [tug, barge] = [
      await sea.vessel({ name: 'Gannet', grossTonnage: '1250' }),
      await sea.vessel({ name: 'Mule' }),
    ];
    const overridden = { overrideReason: 'Papers are in the post' };
    const first = await sea.trip(person, tug, ['2031-01-20', '2031-01-31'], overridden);
    const second = await sea.trip(person, barge, ['2031-02-01', '2031-02-28'], overridden);

    await master.call(assignments.signOn, { id: first.id, date: '2031-01-22' });
    expect(await refusal(master.call(assignments.signOn, { id: second.id }))).toBe('409 still-aboard');
    await master.call(assignments.signOff, { id: first.id, date: '2031-02-03' });
    await master.call(assignments.signOn, { id: second.id, date: '2031-02-03' });
    expect(await master.call(crew.get, { id: person.id })).toMatchObject({ aboard: { vesselName: 'Mule' } });

    const payroll = await master.fetch(`/days-aboard?q=${person.code}&from=2031-01-01&to=2031-02-28&format=csv`);
    expect((await payroll.text()).split('\r\n').slice(1, -1)).toEqual([
      `${person.code},${person.name},2031-01,10,Gannet,Able seafarer`,
      `${person.code},${person.name},2031-02,10,"Gannet, Mule",Able seafarer`,
    ]);
    const statement = await printed(master, crew.seaService, { id: person.id });
    expect(statement).toContain('1,250 GT Able seafarer 22 Jan 2031 3 Feb 2031 13');
    expect(statement).toContain('Days aboard 20');
  });

  test('a late sign-off moves the next plan', async () => {
    const { given, sea } = port;
    const [person, vessel] = [await sea.qualified('AB'), await sea.vessel()];
    const first = await sea.trip(person, vessel, ['2031-01-01', '2031-01-31']);
    const next = await sea.trip(person, vessel, ['2031-02-05', '2031-02-20']);
    await given.admin.call(assignments.signOn, { id: first.id, date: '2031-01-01' });
    await given.admin.call(assignments.signOff, { id: first.id, date: '2031-02-08' });
    expect(await given.admin.call(assignments.get, { id: next.id })).toMatchObject({ startsOn: '2031-02-08' });
  });
}
