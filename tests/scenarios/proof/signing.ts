import { jobLogs, jobs, notifications, signOffs, vessels } from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { BareDevice } from '../../aboard/bare-device';
import { type Charterer, refusal } from '../jobs/charterer';
import { correct, dispute, DRAWING, sign, standbyFromNoon, standing, workedDay } from './set-up';

export function signingStories(office: Charterer) {
  test('holds through approval and a new name, and is no longer valid once the log is corrected', async () => {
    const { admin } = office;
    const { job, log, work, assetId } = await workedDay(office);
    expect(await standing(admin, work)).toMatchObject({ state: 'unsigned', open: 1, signOffs: [] });
    await sign(admin, work);
    await admin.call(jobLogs.approve, { id: log.id });
    const vessel = (await admin.all(vessels.list, {})).find((each) => each.assetId === assetId);
    await admin.call(vessels.update, { id: vessel.id, name: 'Renamed' });
    expect(await standing(admin, work)).toMatchObject({
      state: 'signed',
      signOffs: [{ drawing: DRAWING, changed: [] }],
    });

    await correct(office, log, { activities: standbyFromNoon(job.id) });
    expect(await standing(admin, work)).toMatchObject({
      state: 'unsigned',
      signOffs: [
        {
          changed: [`${log.assetName}, 1 Jun 2025`],
          statement: { parts: [{ activities: [{ from: '00:00', to: '24:00', activity: 'working' }] }] },
        },
      ],
    });

    await sign(admin, work, { name: 'T. Berg' });
    expect(await standing(admin, { jobId: job.id })).toMatchObject({
      state: 'signed',
      signOffs: [{ name: 'T. Berg', changed: [] }, { name: 'R. Holm' }],
    });
  });

  test.each([
    ['a quantity', { quantities: [{ name: 'Cargo', quantity: '121', unit: 't' }] }, 'unsigned'],
    ['the fuel burnt', { fuel: { opening: '9000', burnt: '700' } }, 'unsigned'],
    ['the remarks', { remarks: 'Two lifts' }, 'unsigned'],
    ['the weather, which was not shown', { weather: 'Fog' }, 'signed'],
    [
      'nothing but the way that a figure is typed',
      { quantities: [{ name: 'Cargo', quantity: '120.0', unit: 't' }] },
      'signed',
    ],
  ])('after a change of %s', async (_what, change, state) => {
    const quantities = [{ name: 'Cargo', quantity: '120', unit: 't' }];
    const { log, work } = await workedDay(
      office,
      {},
      { quantities, fuel: { opening: '9000', burnt: '500' }, remarks: 'One lift' },
    );
    await sign(office.admin, work);
    await correct(office, log, change);
    expect(await standing(office.admin, work)).toMatchObject({ state });
  });

  test('is refused for what changed while it was being read, and with no work on record', async () => {
    const { admin, sea } = office;
    const { job, log, work } = await workedDay(office);
    const { statement } = await standing(admin, work);
    await correct(office, log, { activities: standbyFromNoon(job.id) });
    await expect(sign(admin, work, { statement })).rejects.toMatchObject(refusal('work-changed', 409));
    await expect(sign(admin, work, { drawing: '"/><script>' })).rejects.toMatchObject({
      errors: [{ path: 'drawing' }],
    });

    const idle = await office.started([{ assetId: (await sea.soundVessel()).assetId }]);
    await expect(sign(admin, { jobId: idle.id })).rejects.toMatchObject(refusal('nothing-to-sign'));
    await expect(sign(admin, { jobId: idle.id, logId: log.id })).rejects.toMatchObject(refusal('nothing-to-sign'));
    expect(await standing(admin, work)).toMatchObject({ signOffs: [] });
  });

  test("under a job covers its days so far, and is not another customer's", async () => {
    const { admin } = office;
    const { job, assetId, work } = await workedDay(office);
    const second = await office.log(assetId, '2025-06-02', job.id);
    const whole = { jobId: job.id };
    await sign(admin, whole);
    await sign(admin, whole, { name: 'T. Berg' });
    expect(await standing(admin, work)).toMatchObject({
      state: 'signed',
      signOffs: [{ name: 'T. Berg' }, { name: 'R. Holm' }],
    });

    await office.log(assetId, '2025-06-03', job.id);
    await correct(office, second, { activities: standbyFromNoon(job.id) });
    expect(await standing(admin, whole)).toMatchObject({
      ...{ state: 'unsigned', open: 2, statement: { parts: [{ date: '2025-06-02' }, { date: '2025-06-03' }] } },
      signOffs: [{ changed: [`${second.assetName}, 2 Jun 2025`] }, {}],
    });
    expect(await standing(admin, work)).toMatchObject({ state: 'signed' });

    await admin.call(jobs.update, { id: job.id, contractId: (await office.contract()).id });
    expect(await standing(admin, work)).toMatchObject({ state: 'unsigned' });
  });

  test("shows nothing of another job on the log, and outlasts that job's corrections", async () => {
    const { admin, sea } = office;
    const { assetId } = await sea.soundVessel();
    const day = { startsOn: '2025-06-01', endsOn: '2025-06-01' };
    const first = await office.started([{ assetId, endsAt: '2025-06-01T10:00:00Z' }], day);
    const second = await office.started([{ assetId, startsAt: '2025-06-01T10:00:00Z' }], day);
    const morning = { to: '12:00', activity: 'working', jobId: first.id };
    const afternoon = { to: '24:00', activity: 'working', jobId: second.id, remark: 'A rival' };
    const log = await office.log(assetId, '2025-06-01', null, { activities: [morning, afternoon], remarks: 'A rival' });
    const work = { jobId: first.id, logId: log.id };

    expect(JSON.stringify(await sign(admin, work))).not.toContain('rival');
    await correct(office, log, { activities: [morning, { ...afternoon, activity: 'standby' }] });
    expect(await standing(admin, work)).toMatchObject({ state: 'signed' });
    expect(await standing(admin, { ...work, jobId: second.id })).toMatchObject({ state: 'unsigned' });
  });

  test('gives way to a dispute, which the office is told of, until the log is corrected or signed again', async () => {
    const { admin, given } = office;
    const accountant = await given.member('accountant');
    const { job, log, work } = await workedDay(office);
    await sign(admin, work);
    await expect(admin.call(signOffs.dispute, { ...work, name: 'R. Holm' })).rejects.toMatchObject({
      errors: [{ path: 'comment' }],
    });
    await dispute(admin, work);
    expect(await standing(admin, work)).toMatchObject({ state: 'disputed' });
    await eventually(async () =>
      expect(await accountant.all(notifications.list, { kind: 'work-disputed' })).toMatchObject([
        {
          title: `R. Holm disputes work on ${job.number}`,
          detail: 'She stood by from noon',
          page: `/dashboard/job-logs/${log.id}`,
        },
      ]),
    );

    await correct(office, log, { activities: standbyFromNoon(job.id) });
    expect(await standing(admin, work)).toMatchObject({ state: 'unsigned' });
    await dispute(admin, work);
    await sign(admin, work);
    expect(await standing(admin, work)).toMatchObject({ state: 'signed' });
  });

  test("is taken and seen by a master for her own vessel's work alone", async () => {
    const { admin, given, sea } = office;
    const [own, sister, stranger] = [await sea.soundVessel(), await sea.soundVessel(), await sea.soundVessel()];
    const { id: jobId } = await office.started([{ assetId: own.assetId }, { assetId: sister.assetId }]);
    await office.log(own.assetId, '2025-06-01', jobId);
    const theirs = await office.log(sister.assetId, '2025-06-01', jobId);
    const master = await given.member('master', [], [own.assetId]);
    const { statement } = await standing(admin, { jobId });

    await expect(sign(master, { jobId }, { statement })).rejects.toMatchObject(refusal('work-changed', 409));
    await expect(standing(master, { jobId, logId: theirs.id })).rejects.toMatchObject({ status: 404 });
    await sign(master, { jobId });
    expect(await standing(admin, { jobId })).toMatchObject({ state: 'unsigned', open: 1 });
    await sign(admin, { jobId }, { statement });
    const seen = [await standing(master, { jobId }), await master.all(signOffs.list, {})];
    expect(seen[1]).toHaveLength(2);
    expect(JSON.stringify(seen)).not.toContain(sister.assetId);

    const outsider = await given.member('master', [], [stranger.assetId]);
    await expect(sign(outsider, { jobId })).rejects.toMatchObject({ errors: [{ path: 'jobId' }] });
    expect(await outsider.all(signOffs.list, {})).toEqual([]);
  });

  test('given with no link counts when it arrives, unless shore has changed that day meanwhile', async () => {
    const { admin, given, sea } = office;
    const { assetId } = await sea.soundVessel();
    const { id: jobId } = await office.started([{ assetId }], { startsOn: inDays(-4), endsOn: inDays(9) });
    const older = await office.log(assetId, inDays(-3), jobId);
    const ship = await BareDevice.of(await given.member('master', [], [assetId]));

    const quantities = [{ name: 'Cargo', quantity: '12.50', unit: 't' }];
    const written = { assetId, date: inDays(-2), activities: standbyFromNoon(jobId), quantities, submit: true };
    const newer = await ship.does(jobLogs.create, { ...written, fuel: { opening: '900', burnt: '40.0' } });
    for (const { id: logId } of [older, newer]) {
      const { statement } = ship.reads(signOffs.standing, { id: jobId, logId });
      await ship.does(signOffs.sign, { jobId, logId, statement, name: 'R. Holm', drawing: DRAWING });
    }
    expect(ship.reads(signOffs.standing, { id: jobId })).toMatchObject({ state: 'signed' });
    await correct(office, older, { activities: standbyFromNoon(jobId) });
    await ship.synchronise();

    expect(ship.unsent).toEqual([]);
    expect(await standing(admin, { jobId, logId: newer.id })).toMatchObject({ state: 'signed' });
    expect(await standing(admin, { jobId, logId: older.id })).toMatchObject({
      state: 'unsigned',
      signOffs: [{ name: 'R. Holm', drawing: DRAWING, changed: [expect.any(String)] }],
    });
    expect(ship.reads(signOffs.standing, { id: jobId })).toMatchObject({ state: 'unsigned', open: 1 });
  });
}
