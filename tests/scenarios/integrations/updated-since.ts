import {
  deletions,
  divisions,
  documents,
  exchangeRates,
  journal,
  listsRecords,
  meters,
  operations,
  stock,
  takesUpdatedSince,
  vendors,
} from '@fairlead/contracts';
import { eventually, Workshop } from '@fairlead/testing';
import { admin, given, hoursLater, newRate } from './set-up';

const [LONG_AGO, FAR_AHEAD] = ['2000-01-01T00:00:00Z', '2999-01-01T00:00:00+01:00'];
const idsOf = (rows) => rows.map(({ id }) => id);
const markOf = async (list = vendors.list) => (await admin.call(list, { updatedSince: FAR_AHEAD })).nextUpdatedSince;

const lists = operations.filter(({ path, output, report }) => path && !report && output.shape?.nextCursor);
const following = operations.filter((each) => takesUpdatedSince(each) && !each.path.includes(':'));

describe('updatedSince', () => {
  test('is taken by every list, and narrows each list of records', async () => {
    expect(lists.length).toBeGreaterThan(90);
    expect(lists.filter((list) => !takesUpdatedSince(list)).map(({ path }) => path)).toEqual([]);
    await admin.receives(await given.submittedOrder(), '1');

    const narrowed = [];
    for (const list of following) {
      const whole = await admin.call(list, {});
      expect(whole).not.toHaveProperty('nextUpdatedSince');
      const [all, none] = [
        await admin.call(list, { updatedSince: LONG_AGO }),
        await admin.call(list, { updatedSince: FAR_AHEAD }),
      ];
      expect([list.path, all.items.length >= whole.items.length]).toEqual([list.path, true]);
      expect([list.path, none.items.length]).toEqual([list.path, none.changesOnly ? 0 : all.items.length]);
      if (none.changesOnly) narrowed.push(list);
    }
    expect(narrowed).toEqual(expect.arrayContaining(following.filter(listsRecords)));
    expect(
      narrowed
        .filter((list) => !listsRecords(list))
        .map(({ path }) => path)
        .sort(),
    ).toEqual(['/audit-events', '/deletions', '/notifications', '/reports/journal', '/stock', '/stock-movements']);
  });

  test('gives what was added or changed, by page and as a file, and refuses what is no time', async () => {
    const [changed] = [await given.vendor(), await given.vendor()];
    const updatedSince = await markOf();
    await admin.call(vendors.update, { id: changed.id, name: 'Renamed' });
    const added = await given.vendor();

    expect(idsOf(await admin.all(vendors.list, { updatedSince, limit: 1 })).sort()).toEqual(
      idsOf([changed, added]).sort(),
    );
    expect(await admin.call(vendors.list, { updatedSince, limit: 1 })).toMatchObject({ total: 2, changesOnly: true });
    const file = await (await admin.send(vendors.list, { updatedSince, format: 'csv' })).text();
    expect(file.trim().split('\n')).toHaveLength(3);
    await expect(admin.call(vendors.list, { updatedSince: 'yesterday' })).rejects.toMatchObject({
      status: 400,
      errors: [{ path: 'updatedSince' }],
    });
  });

  test('follows stock, its movements and the journal', async () => {
    const [moved, still] = [await given.place(), await given.place()];
    await admin.opens(still, '1', '1');
    await admin.opens(moved, '10', '2.50');
    await admin.call(journal.lines, {});
    const updatedSince = await markOf();
    await admin.issues(moved, '4');

    expect(await admin.call(stock.balances, { updatedSince })).toMatchObject({
      items: [{ itemId: moved.item.id, onHand: '6' }],
      totals: { value: '15.00' },
    });
    expect(await admin.call(stock.movements, { updatedSince })).toMatchObject({
      items: [{ itemId: moved.item.id, quantity: '-4' }],
      totals: { value: '-10.00' },
    });
    expect(await admin.call(journal.lines, { updatedSince })).toMatchObject({ total: 2, totals: { debit: '10.00' } });
  });

  test("follows a meter's readings, one that is entered late included", async () => {
    const asset = await new Workshop(given).asset();
    const { id } = await admin.call(meters.create, { assetId: asset.id, name: 'Hours', unit: 'h' });
    const read = (value, daysAgo) =>
      admin.call(meters.read, { id, value, at: new Date(Date.now() - daysAgo * 86_400_000).toISOString() });
    await read('100', 9);
    await read('120', 1);
    const updatedSince = await markOf();
    await read('110', 5);
    expect(await admin.all(meters.readings, { id, updatedSince })).toMatchObject([{ value: '110' }]);
  });
});

describe('a change that commits late', () => {
  /** Renames a vendor in a transaction that stops, with its row written, until it is let go. */
  async function stalledRename(trigger) {
    const { id } = await given.vendor();
    await given.product.sql(`
      CREATE OR REPLACE FUNCTION public.stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
        AS 'BEGIN PERFORM pg_advisory_xact_lock(26); RETURN NULL; END';
      CREATE CONSTRAINT TRIGGER stalled AFTER UPDATE ON purchasing.vendors ${trigger}
        FOR EACH ROW EXECUTE FUNCTION public.stall()`);
    const release = await given.product.hold('SELECT pg_advisory_lock(26)');
    const renamed = admin.call(vendors.update, { id, name: 'Late' });
    const waiting = `SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid = 26 AND NOT granted`;
    await eventually(async () => expect(await given.product.sql(waiting)).toHaveLength(1));
    return async () => {
      await release();
      await given.product.sql('DROP TRIGGER stalled ON purchasing.vendors');
      return renamed;
    };
  }

  test('is in the next answer, though it bears an earlier time than rows that were read before it', async () => {
    const start = await markOf();
    const letGo = await stalledRename('NOT DEFERRABLE');
    const overtaking = await given.vendor();
    const first = await admin.call(vendors.list, { updatedSince: start });
    expect(first.items.map(({ name }) => name)).not.toContain('Late');

    const late = await letGo();
    expect(late.updatedAt < overtaking.updatedAt).toBe(true);
    for (const updatedSince of [first.nextUpdatedSince, overtaking.updatedAt]) {
      expect(await admin.all(vendors.list, { updatedSince })).toContainEqual(late);
    }
    expect(await admin.all(vendors.list, { updatedSince: await markOf() })).toEqual([]);

    await hoursLater(3);
    try {
      await given.product.hasRunSchedules(
        'purchasing',
        ['tidy-up'],
        new Date(Date.now() + 3 * 3_600_000).toISOString(),
      );
      const brief = `SELECT FROM purchasing.commits WHERE committed_at < now() AND committed_at - began_at < '1 s'`;
      expect(await given.product.sql(brief)).toEqual([]);
      expect(await admin.all(vendors.list, { updatedSince: first.nextUpdatedSince })).toContainEqual(late);
    } finally {
      await hoursLater(0);
    }
  });

  test('is never passed by while it is committing, and other lists and writers go on', async () => {
    const letGo = await stalledRename('INITIALLY DEFERRED');
    const reading = admin.call(vendors.list, { updatedSince: LONG_AGO }).catch((problem) => problem);
    await given.vendor();
    expect((await admin.call(vendors.list, {})).total).toBeGreaterThan(1);
    expect(await reading).toMatchObject({ status: 503, code: 'busy' });
    expect(await letGo()).toMatchObject({ name: 'Late' });
  });
});

test('deletions are listed to those who could open the record, and a restored document is not', async () => {
  const rate = await newRate();
  const division = await admin.call(divisions.create, { code: 'NORTH', name: 'North' });
  const file = await admin.upload(documents.create, { fileName: 'Plan.pdf', divisionId: division.id }, '%PDF');
  const updatedSince = await markOf(deletions.list);
  await admin.call(exchangeRates.remove, { id: rate.id });
  for (const verb of [documents.delete, documents.restore, documents.delete]) await admin.call(verb, { id: file.id });

  expect(await admin.all(deletions.list, { updatedSince })).toMatchObject([
    { id: rate.id, recordType: 'exchange-rate' },
    { id: file.id, recordType: 'document' },
  ]);
  expect(idsOf(await admin.all(deletions.list, { updatedSince, recordType: 'document' }))).toEqual([file.id]);
  const elsewhere = await admin.call(divisions.create, { code: 'SOUTH', name: 'South' });
  expect(idsOf(await (await given.member('auditor', [elsewhere.id])).all(deletions.list, { updatedSince }))).toEqual([
    rate.id,
  ]);
  expect(await (await given.member([])).all(deletions.list, {})).toEqual([]);

  await admin.call(documents.restore, { id: file.id });
  expect(idsOf(await admin.all(deletions.list, { updatedSince }))).toEqual([rate.id]);
  expect(await admin.all(deletions.list, { updatedSince: await markOf(deletions.list) })).toEqual([]);
});
