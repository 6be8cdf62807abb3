import { dispatch, invoices, jobLogs, jobs } from '@fairlead/contracts';
import { eventually, Harbour } from '@fairlead/testing';
import { type Charterer, refusal } from './charterer';

/** Lets a story stop a write at its end, with all its locks, for longer than Fairlead itself would wait. */
const PAUSES = `
  CREATE FUNCTION marine.pause() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$ BEGIN
    PERFORM pg_advisory_xact_lock_shared(hashtextextended(to_jsonb(NEW) ->> TG_ARGV[0], 0));
    RETURN NULL;
  END $$;
  CREATE TRIGGER pause AFTER INSERT OR UPDATE ON marine.jobs FOR EACH ROW EXECUTE FUNCTION marine.pause('id');
  CREATE TRIGGER pause AFTER INSERT OR UPDATE ON marine.job_logs
    FOR EACH ROW EXECUTE FUNCTION marine.pause('asset_id')`;

const WAITING = `
  SELECT objid FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE NOT granted AND datname = current_database() AND application_name = 'fairlead-marine'`;

export function takingTurnsStories(office: Charterer) {
  const call = (operation, input) => office.admin.call(operation, input);
  const outcomeOf = (write) => write.catch((error) => error);
  const untilWaiting = (count) =>
    eventually(async () => {
      const waiting = await office.given.product.sql(WAITING);
      expect(waiting).toHaveLength(count);
      return waiting;
    });

  beforeAll(() => office.given.product.sql(PAUSES));
  afterAll(() => office.given.product.sql('DROP FUNCTION marine.pause CASCADE'));

  async function working() {
    const { assetId } = await office.sea.soundVessel();
    return { assetId, job: await office.started([{ assetId }]) };
  }

  /** Holds a write to the job with this id, or to a log of the asset with it, while something else is done. */
  async function whileHeld(id, write, meanwhile) {
    const release = await office.given.product.holdLock(id);
    const written = outcomeOf(write());
    await untilWaiting(1).then(meanwhile).finally(release);
    return written;
  }

  /** The second write comes when the first has made all its checks and has yet to commit. */
  async function race(id, first, second) {
    let late;
    const early = await whileHeld(id, first, () => {
      late = outcomeOf(second());
      return untilWaiting(2);
    });
    return [early, await late];
  }

  test("a held write to one vessel's job holds up no job, log, tap or invoice of another", async () => {
    const [held, other, tug] = [await working(), await working(), await office.sea.soundVessel()];
    const harbour = new Harbour(office);
    const { id } = await harbour.order([tug], { startsAt: '2025-06-04T10:00:00+02:00' });

    const retitle = ({ job }) => call(jobs.update, { id: job.id, title: 'Standby' });
    await whileHeld(
      held.job.id,
      () => retitle(held),
      async () => {
        await retitle(other);
        await office.approved(other.assetId, '2025-06-02', other.job.id);
        await call(dispatch.tap, { id, assetId: tug.assetId, tap: 'under-way', at: '2025-06-04T10:00:00+02:00' });
        expect(await call(invoices.fromWork, { contractId: other.job.contractId })).toMatchObject({ net: '12000.00' });
        expect(await call(jobs.get, { id: held.job.id })).toMatchObject({ title: 'Towage' });
      },
    );
    await eventually(async () => expect(await call(jobs.get, { id: held.job.id })).toMatchObject({ title: 'Standby' }));
  });

  test("a held change to a harbour job holds up no other of the same customer's", async () => {
    const harbour = new Harbour(office);
    const held = await harbour.order([], { startsAt: '2025-06-05T10:00:00+02:00' });
    const other = await harbour.order([], { startsAt: '2025-06-05T14:00:00+02:00', customerId: held.customerId });

    const annotate = ({ id }) => call(dispatch.change, { id, note: 'Pilot at the gate' });
    await whileHeld(
      held.id,
      () => annotate(held),
      async () => expect(await annotate(other)).toMatchObject({ customerId: held.customerId }),
    );
  });

  test('of two changes to one version of a job, the first stands', async () => {
    const { id, version } = (await working()).job;
    const retitle = (title) => () => call(jobs.update, { id, version, title });

    expect(await race(id, retitle('First'), retitle('Second'))).toMatchObject([{ title: 'First' }, { status: 409 }]);
  });

  test('an asset that is joining one job is refused to another', async () => {
    const [own, wanted] = [{ assetId: (await office.shop.asset()).id }, { assetId: (await office.shop.asset()).id }];
    const { id, contractId } = await office.plan([own]);
    const join = () => call(jobs.update, { id, bookings: [own, wanted] });

    expect(await race(id, join, () => office.plan([wanted], { contractId }))).toMatchObject([
      { bookings: [own, wanted] },
      refusal('booking-overlap', 409),
    ]);
  });

  test("of a log and its job's cancellation, whichever is first refuses the other", async () => {
    const [logged, cancelled] = [await working(), await working()];
    const log = (on) => () => office.log(on.assetId, '2025-06-02', on.job.id);
    const cancel = (on) => () => call(jobs.cancel, { id: on.job.id, reason: 'Called off' });

    expect(await race(logged.assetId, log(logged), cancel(logged))).toMatchObject([
      { status: 'submitted' },
      refusal('work-recorded'),
    ]);
    expect(await race(cancelled.job.id, cancel(cancelled), log(cancelled))).toMatchObject([
      { status: 'cancelled' },
      refusal('not-booked'),
    ]);
  });

  test("a day gets one log, and the next day's opens at a close that is being corrected", async () => {
    const { assetId, job } = await working();
    const log = (date, fuel) => () => office.log(assetId, date, job.id, { fuel, submit: false });
    const firstDay = log('2025-06-01', { opening: '45000', burnt: '3000' });

    const [first, second] = await race(assetId, firstDay, firstDay);
    expect([first, second]).toMatchObject([{ fuel: { closing: '42000' } }, refusal('duplicate-log', 409)]);

    const correct = () => call(jobLogs.update, { id: first.id, fuel: { opening: '45000', burnt: '3100' } });
    expect(await race(assetId, correct, log('2025-06-02', { burnt: '900' }))).toMatchObject([
      { fuel: { closing: '41900' } },
      { fuel: { opening: '41900', closing: '41000' } },
    ]);
  });

  test('a log that an invoice is claiming is not reopened', async () => {
    const { assetId, job } = await working();
    const { id } = await office.approved(assetId, '2025-06-02', job.id);
    const bill = () => call(invoices.fromWork, { contractId: job.contractId });

    expect(await race(assetId, bill, () => call(jobLogs.reopen, { id }))).toMatchObject([
      { net: '12000.00' },
      refusal('wrong-state', 409),
    ]);
  });

  test("jobs that list two assets in opposite orders wait for the same one first, so they can't deadlock", async () => {
    const bookings = [{ assetId: (await office.shop.asset()).id }, { assetId: (await office.shop.asset()).id }];
    const { id, contractId } = await office.plan(bookings);
    const planFor = (day, listed) => outcomeOf(office.plan(listed, { contractId, startsOn: day, endsOn: day }));

    let planned;
    await whileHeld(
      id,
      () => call(jobs.update, { id, title: 'Standby' }),
      async () => {
        planned = Promise.all([planFor('2025-07-01', bookings), planFor('2025-07-02', bookings.toReversed())]);
        // The pause, and one asset.
        expect(new Set((await untilWaiting(3)).map(({ objid }) => objid)).size).toBe(2);
      },
    );
    expect(await planned).toMatchObject([{ status: 'planned' }, { status: 'planned' }]);
  });
}
