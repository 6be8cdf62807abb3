import { dispatch, harbourCharges, jobLogs, jobs, recordSearch, restHours, sites } from '@fairlead/contracts';
import { eventually, Fleet, Harbour } from '@fairlead/testing';
import { type Charterer, refusal } from './charterer';

const wednesday = (time) => `2025-06-04T${time}:00+02:00`;
const startsAt = wednesday('10:00');

export function dispatchStories(office: Charterer) {
  const harbour = new Harbour(office);
  const call = (operation, input) => office.admin.call(operation, input);
  const tug = () => office.sea.soundVessel();
  const tap = ({ id }, { assetId }, name, at, by = office.admin) =>
    by.call(dispatch.tap, { id, assetId, tap: name, at });
  const netOf = async ({ id }) => (await call(harbourCharges.ofJob, { id })).price?.net;
  const logOf = async ({ assetId }, date = '2025-06-04') =>
    call(jobLogs.get, (await office.admin.all(jobLogs.list, { assetId, from: date, to: date }))[0]);
  const dayOf = async (...which) =>
    (await logOf(...which)).activities.map(({ from, to, activity }) => `${from} ${to} ${activity}`);

  test('a ship is remembered with her size, and one past the last band is refused as she is ordered', async () => {
    const first = await harbour.order([], { shipName: 'Baltic Tern', grossTonnage: '4200', lengthMetres: '99.5' });
    const again = await harbour.order([], { shipName: 'baltic tern', grossTonnage: undefined });

    expect(again.harbour).toMatchObject({ grossTonnage: '4200', lengthMetres: '99.5' });
    expect((await call(dispatch.ships, { q: 'BALT' })).items).toMatchObject([{ grossTonnage: '4200' }]);
    await expect(harbour.order([], { grossTonnage: '5001' })).rejects.toMatchObject({
      ...refusal('past-last-band'),
      errors: [{ path: 'grossTonnage' }],
    });
    await expect(call(dispatch.change, { id: first.id, shipName: 'Never Seen' })).rejects.toMatchObject(
      refusal('size-required'),
    );
    await expect(harbour.order([], { tariffId: null })).rejects.toMatchObject(refusal('tariff-required'));
    await eventually(async () => expect((await call(recordSearch.find, { q: 'Baltic Tern' })).items).toHaveLength(2));
  });

  test('taps start and end the job, write the log with the time between jobs, and count once', async () => {
    const boat = await tug();
    const master = await office.given.member('master', [], [boat.assetId]);
    const [job, later] = [
      await harbour.order([boat], { startsAt }),
      await harbour.order([boat], { startsAt: wednesday('13:00') }),
    ];

    await expect(tap(job, boat, 'made-fast', wednesday('10:10'))).rejects.toMatchObject(refusal('tap-skipped'));
    const underWay = await tap(job, boat, 'under-way', startsAt, master);
    expect(underWay.status).toBe('active');
    expect(await tap(job, boat, 'under-way', wednesday('10:03'), master)).toEqual(underWay);
    await expect(tap(later, boat, 'under-way', wednesday('13:00'))).rejects.toMatchObject(
      refusal('on-another-job', 409),
    );
    await harbour.run(job, boat);
    await harbour.run(later, boat, 61);

    expect(await call(jobs.get, job)).toMatchObject({ status: 'completed', completedOn: '2025-06-04' });
    expect(await dayOf(boat)).toEqual([
      ...['10:00 10:10 transit', '10:10 10:35 working', '10:35 10:40 transit', '10:40 13:00 in-port'],
      ...['13:00 13:10 transit', '13:10 13:56 working', '13:56 14:01 transit'],
    ]);
    expect([await netOf(job), await netOf(later)]).toEqual(['420.00', '630.00']);
    expect(await master.call(jobLogs.submit, await logOf(boat))).toMatchObject({ status: 'submitted' });
    await expect(master.call(harbourCharges.ofJob, job)).rejects.toMatchObject({ status: 403 });
  });

  test('a job across midnight and a clock change is logged on each day, and priced by its length', async () => {
    const [boat, { id: tariffId }] = [await tug(), await harbour.tariff({ weekendRate: '50', nightRate: '25' })];
    const friday = await harbour.order([boat], { tariffId, startsAt: '2025-06-06T23:40:00+02:00' });
    const autumn = await harbour.order([boat], { tariffId, startsAt: '2025-10-26T02:10:00+02:00' });
    const spring = await harbour.order([boat], { tariffId, startsAt: '2025-03-30T01:40:00+01:00' });
    await harbour.run(friday, boat);
    await harbour.run(autumn, boat, 95);
    await harbour.run(spring, boat);

    expect(await dayOf(boat, '2025-06-06')).toEqual(['23:40 23:50 transit', '23:50 24:00 working']);
    expect(await dayOf(boat, '2025-06-07')).toEqual(['00:00 00:15 working', '00:15 00:20 transit']);
    expect((await dayOf(boat, '2025-10-26'))[1]).toBe('02:20+02:00 02:40+01:00 working');
    expect((await dayOf(boat, '2025-03-30'))[1]).toBe('01:50 03:15 working');
    expect([await netOf(friday), await netOf(autumn), await netOf(spring)]).toEqual(['525.00', '1260.00', '630.00']);
  });

  test('corrected times change the price and send the log back, and keep what the master typed', async () => {
    const [boat, { id: tariffId }] = [await tug(), await harbour.tariff({ waitingPrice: '90' })];
    const job = await harbour.order([boat], { tariffId, startsAt });
    await harbour.run(job, boat);
    const log = await logOf(boat);
    const activities = [...log.activities, { to: '15:00', activity: 'maintenance' }];
    await call(jobLogs.approve, await call(jobLogs.update, { id: log.id, activities, submit: true }));
    const times = { assetId: boat.assetId, underWayAt: startsAt, madeFastAt: wednesday('10:30'), waitingMinutes: 20 };
    const correct = (more) => call(dispatch.setTimes, { id: job.id, boats: [{ ...times, ...more }] });

    await expect(correct({ letGoAt: wednesday('10:20') })).rejects.toMatchObject(refusal('out-of-order'));
    await correct({ letGoAt: wednesday('11:20'), backAt: wednesday('11:35') });

    expect(await netOf(job)).toBe('720.00');
    expect(await logOf(boat)).toMatchObject({ status: 'draft', approvedBy: null });
    expect(await dayOf(boat)).toEqual([
      ...['10:00 10:10 transit', '10:10 10:30 standby', '10:30 11:20 working', '11:20 11:35 transit'],
      '11:35 15:00 maintenance',
    ]);
    expect(await correct({})).toMatchObject({ status: 'active', completedOn: null });
    expect(await netOf(job)).toBeUndefined();
  });

  test('one of two boats is swapped, also once under way, and only those who serve are charged', async () => {
    const [first, second, third, fourth] = [await tug(), await tug(), await tug(), await tug()];
    const job = await harbour.order([first, second], { startsAt });
    const swap = (boat, relieved?) =>
      call(dispatch.assign, { id: job.id, assetId: boat.assetId, replacesId: relieved?.assetId });

    await expect(swap(third)).rejects.toMatchObject(refusal('has-its-boats', 409));
    expect((await swap(third, second)).bookings).toHaveLength(2);
    await tap(job, third, 'under-way', startsAt);
    await swap(fourth, third);
    await tap(job, third, 'back', wednesday('10:15'));
    await harbour.run(job, first);
    expect(await call(jobs.get, job)).toMatchObject({ status: 'active' });
    await harbour.run(job, fourth, 95);

    expect((await call(harbourCharges.ofJob, job)).price).toMatchObject({
      net: '1260.00',
      boats: [{ assetId: first.assetId }, { assetId: fourth.assetId }],
    });
    expect(await dayOf(third)).toEqual(['10:00 10:15 transit']);
  });

  test('of two dispatchers at once, one gets the boat and one the job', async () => {
    const [boat, other] = [await tug(), await tug()];
    const [job, rival, third] = await Promise.all([1, 2, 3].map(() => harbour.order([], { startsAt })));
    const winners = async (...pairs) => {
      const tries = pairs.map(([{ id }, { assetId }]) => call(dispatch.assign, { id, assetId }));
      return (await Promise.allSettled(tries)).map((each) => each.reason?.status ?? 200).sort();
    };

    expect(await winners([job, boat], [rival, boat])).toEqual([200, 409]);
    expect(await winners([third, other], [third, await tug()])).toEqual([200, 409]);
  });

  test('a moved order takes its boat along, unless she is busy then', async () => {
    const boat = await tug();
    const job = await harbour.order([boat], { startsAt });
    await harbour.order([boat], { startsAt: wednesday('12:00') });
    const move = (to) => call(dispatch.change, { id: job.id, startsAt: to });

    await expect(move(wednesday('11:30'))).rejects.toMatchObject(refusal('booking-overlap', 409));
    expect(await move('2025-06-05T09:00:00+02:00')).toMatchObject({
      ...{ startsOn: '2025-06-05', endsOn: '2025-06-05' },
      bookings: [{ startsAt: '2025-06-05T07:00:00.000Z' }],
    });
    await expect(call(jobs.start, { id: job.id })).rejects.toMatchObject(refusal('harbour-job', 409));
  });

  test('a cancelled order frees its boats, and costs its fee only if it is late and not waived', async () => {
    const [boat, { id: tariffId }] = [
      await tug(),
      await harbour.tariff({ cancellationHours: 2, cancellationRate: '50' }),
    ];
    const cancelled = async (time, more = {}) => {
      const { id } = await harbour.order([boat], { tariffId, startsAt, boats: 2 });
      return call(dispatch.cancel, { id, reason: 'She is delayed', at: wednesday(time), ...more });
    };
    const [inTime, waived, late] = [
      await cancelled('08:00'),
      await cancelled('09:30', { waived: true }),
      await cancelled('09:30'),
    ];

    expect([await netOf(inTime), await netOf(waived), await netOf(late)]).toEqual(['0.00', '0.00', '420.00']);
    await expect(tap(late, boat, 'under-way', startsAt)).rejects.toMatchObject(refusal('order-cancelled', 409));

    expect(await netOf(await call(dispatch.cancel, { id: late.id, reason: 'Fog', waived: true }))).toBe('0.00');

    // Her taps arrive after the cancellation, which she had not heard of when she left.
    const recalled = await cancelled('10:05');
    await tap(recalled, boat, 'under-way', startsAt);
    expect(await tap(recalled, boat, 'back', wednesday('10:20'))).toMatchObject({ status: 'cancelled' });
    expect([await dayOf(boat), await netOf(recalled)]).toEqual([['10:00 10:20 transit'], '420.00']);
  });

  test('the board says who is ready, free and rested, and a boat that is not ready takes an override', async () => {
    const [busy, tired, unfit] = [await tug(), await office.sea.soundVessel(['MASTER']), await office.sea.vessel()];
    const master = await office.sea.qualified('MASTER');
    await office.sea.trip(master, tired, ['2025-06-01', '2025-06-30']);
    await call(restHours.addWork, { id: master.id, start: wednesday('04:00'), end: wednesday('17:30') });
    const evening = { startsAt: wednesday('17:30') };
    const [other, job] = [await harbour.order([busy], evening), await harbour.order([], evening)];

    const { items } = await call(dispatch.boats, { jobId: job.id });
    const shown = (boat) => items.find(({ id }) => id === boat.id);
    expect(shown(busy)).toMatchObject({ notReady: null, fit: { busyWith: other.number, restBreaches: [] } });
    expect(shown(tired).fit).toMatchObject({
      busyWith: null,
      restBreaches: [expect.stringContaining('9.5 h of rest')],
    });
    expect(shown(unfit).notReady).toEqual(expect.any(String));

    const assign = (more?) => call(dispatch.assign, { id: job.id, assetId: unfit.assetId, ...more });
    await expect(assign()).rejects.toMatchObject(refusal('not-ready'));
    expect(await assign({ overrideReason: 'Her papers are in the post' })).toMatchObject({
      override: expect.anything(),
    });
  });

  test('the nearest boat is the free one whose devices or last job put her closest to the site', async () => {
    await call(sites.create, { code: 'SKAW', name: 'Skaw roads', latitude: '57.7', longitude: '10.7' });
    await call(sites.create, { code: 'FAR', name: 'Far quay', latitude: '57.8', longitude: '10.7' });
    const [far, near] = [await tug(), await tug()];
    await harbour.order([far], { startsAt: wednesday('08:00'), to: 'Far quay' });
    const fleet = new Fleet(office.given);
    await (await fleet.logger({ assetId: near.assetId })).publishes({ latitude: 57.72, longitude: 10.7 });
    await fleet.disconnect();
    const job = await harbour.order([], { startsAt, from: 'skaw roads' });

    await eventually(async () => {
      const { items } = await call(dispatch.boats, { jobId: job.id });
      expect([far, near].map((boat) => items.find(({ id }) => id === boat.id).fit)).toMatchObject([
        { milesAway: 6, nearest: false },
        { milesAway: 1.2, nearest: true },
      ]);
    });
  });

  test("a master sees and taps only their own boat, and a division's orders stay its own", async () => {
    const [own, other] = [await tug(), await tug()];
    const master = await office.given.member('master', [], [own.assetId]);
    const job = await harbour.order([own, other], { startsAt, shipName: 'Hidden Heron' });
    const stranger = await office.given.member('accountant', [(await office.given.division()).id]);
    const board = async (member) => (await member.call(dispatch.board, { date: '2025-06-04' })).items;

    expect(await board(master)).toMatchObject([{ id: job.id, bookings: [{ assetId: own.assetId }] }]);
    await expect(tap(job, other, 'under-way', startsAt, master)).rejects.toMatchObject(refusal('unknown-boat'));
    await harbour.run(job, own);
    await harbour.run(job, other);

    expect(await board(stranger)).toEqual([]);
    expect((await stranger.call(dispatch.ships, { q: 'Hidden' })).items).toEqual([]);
    expect((await stranger.call(harbourCharges.unbilled, {})).items).toEqual([]);
    for (const operation of [harbourCharges.ofJob, harbourCharges.invoice, dispatch.priceAgain]) {
      await expect(stranger.call(operation, { id: job.id })).rejects.toMatchObject({ status: 404 });
    }
  });
}
