import { customers, invoices, jobLogs, jobs, roles } from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { type Charterer, refusal } from './charterer';

const at = (time) => `2025-06-10T${time}:00+02:00`;

export function planningStories(office: Charterer) {
  test('books a tug by the hour, and only an overlap is refused, also when asked at once', async () => {
    const { admin, sea } = office;
    const { assetId } = await sea.vessel();
    const { id: contractId, customerId } = await office.contract();
    const book = (from, to) => office.plan([{ assetId, startsAt: at(from), endsAt: at(to) }], { contractId });

    const morning = await book('06:00', '10:00');
    await book('10:00', '14:00');
    expect(morning).toMatchObject({
      status: 'planned',
      customerId,
      number: expect.stringMatching(/^JOB-\d{4}-\d{5}$/),
    });
    await expect(book('09:59', '10:00')).rejects.toMatchObject({
      ...refusal('booking-overlap', 409),
      detail: expect.stringContaining(`${morning.number} from 10 Jun 2025 06:00 to 10 Jun 2025 10:00`),
    });

    const tries = await Promise.allSettled(Array.from({ length: 6 }, () => book('14:00', '18:00')));
    expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);

    await admin.call(jobs.cancel, { id: morning.id, reason: 'The ship is late' });
    await book('05:00', '09:00');
    const { items } = await admin.call(jobs.timeline, { from: '2025-06-10', to: '2025-06-10', assetId });
    expect(items.map(({ startsAt }) => startsAt.slice(11, 16))).toEqual(['03:00', '08:00', '12:00']);

    await admin.call(customers.update, { id: customerId, name: 'Renamed Shipping' });
    await eventually(async () =>
      expect(await admin.all(jobs.list, { q: 'renamed', sort: 'customer' })).toHaveLength(4),
    );
  });

  test('moves a whole booking with its dates, and keeps a timed one within them', async () => {
    const { admin, shop } = office;
    const [crane, pump] = [await shop.asset(), await shop.asset()];
    const { id } = await office.plan([
      { assetId: crane.id },
      { assetId: pump.id, startsAt: at('08:00'), endsAt: at('12:00') },
    ]);

    expect((await admin.call(jobs.update, { id, endsOn: '2025-07-05' })).bookings).toMatchObject([
      { startsAt: '2025-05-31T22:00:00.000Z', endsAt: '2025-07-05T22:00:00.000Z' },
      { endsAt: '2025-06-10T10:00:00.000Z' },
    ]);
    await expect(admin.call(jobs.update, { id, endsOn: '2025-06-09' })).rejects.toMatchObject(refusal('outside-job'));
  });

  test('starts only if its vessel is ready for its dates, or with a permission and a reason', async () => {
    const { admin, sea, given } = office;
    const vessel = await sea.soundVessel();
    const uninsured = await sea.vessel();
    await sea.insure(uninsured, '2025-06-20');
    const master = await given.member('master');

    const { id } = await office.plan([{ assetId: uninsured.assetId }]);
    const { reasons } = await master.call(jobs.readiness, { id });
    expect(reasons.map(({ message }) => message)).toContain(
      `${uninsured.name} has no insurance from 21 Jun 2025 to 30 Jun 2025.`,
    );
    await expect(admin.call(jobs.start, { id })).rejects.toMatchObject(refusal('not-ready'));
    await expect(master.call(jobs.start, { id, overrideReason: 'Urgent' })).rejects.toMatchObject({ status: 403 });
    expect(await admin.call(jobs.start, { id, overrideReason: 'Cover note in hand' })).toMatchObject({
      status: 'active',
      override: { by: { id: admin.id }, reason: 'Cover note in hand' },
    });

    const sound = await office.plan([{ assetId: vessel.assetId }]);
    expect(await master.call(jobs.start, { id: sound.id })).toMatchObject({ status: 'active', override: null });
    expect(await admin.call(jobs.update, { id: sound.id, endsOn: '2025-07-10' })).toMatchObject({ override: null });
    const bookings = [...sound.bookings, { assetId: (await sea.vessel()).assetId }];
    await expect(admin.call(jobs.update, { id: sound.id, bookings })).rejects.toMatchObject(refusal('not-ready'));
  });

  test('bills plant from on-hire to off-hire with no logs, and frees it then', async () => {
    const { admin, shop } = office;
    const { id: assetId } = await shop.asset();
    const { id: contractId } = await office.contract([{ kind: 'hire', per: 'day', price: '150' }]);
    const { id, bookings } = await office.started([{ assetId, basis: 'hire' }], { contractId });
    const hire = { id, bookingId: bookings[0].id };

    await expect(admin.call(jobs.offHire, hire)).rejects.toMatchObject(refusal('wrong-state', 409));
    await admin.call(jobs.onHire, { ...hire, date: '2025-06-03' });
    await expect(admin.call(jobs.complete, { id })).rejects.toMatchObject(refusal('still-on-hire'));
    await expect(admin.call(jobs.cancel, { id, reason: 'No' })).rejects.toMatchObject(refusal('work-recorded'));
    await expect(admin.call(jobs.offHire, { ...hire, date: '2025-06-02' })).rejects.toMatchObject(
      refusal('ends-before-start'),
    );
    await admin.call(jobs.offHire, { ...hire, date: '2025-06-12' });

    expect(await admin.call(invoices.unbilled, { id: contractId })).toMatchObject({ net: '1500.00' });
    const next = await office.started([{ assetId, basis: 'hire' }], { startsOn: '2025-06-13' });
    const onNext = (date) => admin.call(jobs.onHire, { id: next.id, bookingId: next.bookings[0].id, date });
    await expect(onNext('2025-06-11')).rejects.toMatchObject(refusal('already-on-hire', 409));
    await onNext('2025-06-12');
  });

  test('shows its missing days, and frees the rest of its booking when it is completed', async () => {
    const { admin, shop } = office;
    const { id: assetId } = await shop.asset();
    const { id } = await office.started([{ assetId }], { startsOn: inDays(-6), endsOn: inDays(20) });
    await office.log(assetId, inDays(-5), id);

    const { items } = await admin.call(jobLogs.missing, { jobId: id });
    expect(items.map(({ date }) => date).slice(-4)).toEqual([-2, -3, -4, -6].map(inDays));

    await admin.call(jobs.complete, { id });
    await office.plan([{ assetId }], { startsOn: inDays(2), endsOn: inDays(20) });
    await office.log(assetId, inDays(-4), id);
  });

  test('shows someone who is limited to one vessel only her part of it', async () => {
    const { admin, sea, given } = office;
    const [own, other] = [await sea.soundVessel(), await sea.soundVessel()];
    const shared = await office.started([{ assetId: own.assetId }, { assetId: other.assetId }]);
    const hidden = await office.plan([{ assetId: other.assetId }], { startsOn: '2025-07-01', endsOn: '2025-07-02' });
    const theirs = await office.log(other.assetId, '2025-06-02', shared.id);
    const { key } = await admin.call(roles.create, { name: 'Planner', permissions: ['job.write'] });
    const master = await given.member(['master', key], [], [own.assetId]);
    const log = await office.log(own.assetId, '2025-06-02', shared.id, {}, master);

    expect(await master.all(jobs.list, {})).toMatchObject([
      { id: shared.id, assetNames: own.name, actions: ['complete'] },
    ]);
    expect(await master.all(jobLogs.list, {})).toMatchObject([{ id: log.id }]);
    expect((await master.call(jobs.timeline, { from: '2025-06-01', to: '2025-07-31' })).items).toHaveLength(1);
    await expect(master.call(jobs.update, { id: shared.id, title: 'Mine' })).rejects.toMatchObject({ status: 403 });
    for (const [operation, input] of [
      [jobs.get, { id: hidden.id }],
      [jobLogs.get, { id: theirs.id }],
      [jobLogs.startFrom, { id: other.assetId, date: '2025-06-03' }],
    ]) {
      await expect(master.call(operation, input)).rejects.toMatchObject({ status: 404 });
    }
    await expect(office.log(other.assetId, '2025-06-03', null, {}, master)).rejects.toMatchObject(
      refusal('unknown-asset'),
    );
  });
}
