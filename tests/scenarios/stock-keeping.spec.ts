import {
  assets,
  audit,
  expiries,
  issueReturns,
  items,
  lots,
  openingStock,
  pages,
  periodLock,
  reservations,
  stock,
  stockAdjustments,
  stockCounts,
  stockIssues,
  stockLevels,
  stockReversals,
  stockSettings,
  stockTransfers,
  transferReceipts,
  warehouses,
} from '@fairlead/contracts';
import { Company, eventually, Member, Stores } from '@fairlead/testing';

let given: Company;
let storekeeper: Member;
let stores: Stores;

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  storekeeper = await given.member('storekeeper');
  stores = new Stores(given, storekeeper);
});
afterAll(() => given.close());

const idsOf = ({ item, warehouse }) => ({ itemId: item.id, warehouseId: warehouse.id });
const isRefused = (attempt, code, more = {}) => expect(attempt).rejects.toMatchObject({ code, ...more });
const reverses = ({ reverse }, { id }, date?) => storekeeper.call(reverse, { id, reason: 'Entered twice', date });

function issuesLine({ item, warehouse }, line, heading = {}) {
  return storekeeper.call(stockIssues.post, {
    warehouseId: warehouse.id,
    ...heading,
    lines: [{ itemId: item.id, ...line }],
  });
}

function adjusts({ item, warehouse }, line, heading = {}) {
  const lines = [{ itemId: item.id, ...line }];
  return storekeeper.call(stockAdjustments.post, { warehouseId: warehouse.id, reason: 'found', ...heading, lines });
}

function takesBack(issue, quantity) {
  return storekeeper.call(issueReturns.post, {
    stockIssueId: issue.id,
    lines: [{ issueLineId: issue.lines[0].id, quantity }],
  });
}

describe('issues', () => {
  test('a returned issue comes back at its own cost, whatever the average is by then', async () => {
    const place = await stores.stocked('3', '3.333333');
    const issue = await storekeeper.issues(place, '3');
    await adjusts(place, { quantity: '10', unitCost: '50' });

    expect(await takesBack(issue, '1')).toMatchObject({ value: '3.33' });
    await isRefused(takesBack(issue, '2.5'), 'over-return', { detail: expect.stringContaining('Only 2 ') });
    expect(await takesBack(issue, '2')).toMatchObject({ value: '6.67' });
    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '13', value: '510.00' });
    expect(await storekeeper.call(stockIssues.get, issue)).toMatchObject({ lines: [{ returnedQuantity: '3' }] });
  });

  test("an issue is for the store's vessel unless it names an asset, and each asset is charged once", async () => {
    const vessel = await given.admin.call(assets.create, { code: 'TUG', name: 'Tug', kind: 'vessel' });
    const crane = await given.admin.call(assets.create, { code: 'CRANE', name: 'Crane' });
    const place = await stores.stocked('10', '5');
    await storekeeper.call(warehouses.update, { id: place.warehouse.id, assetId: vessel.id });

    const aboard = await storekeeper.issues(place, '4');
    const named = await issuesLine(place, { quantity: '3' }, { assetId: crane.id });
    expect([aboard.assetName, named.assetName]).toEqual(['Tug', 'Crane']);
    await takesBack(aboard, '1');
    await reverses(stockIssues, named);

    const costs =
      'SELECT sum(amount)::text AS cost, count(*)::int AS entries FROM assets.asset_costs WHERE asset_id = $1';
    await eventually(async () => {
      expect(await given.product.sql(costs, [vessel.id])).toEqual([{ cost: '15.00', entries: 2 }]);
      expect(await given.product.sql(costs, [crane.id])).toEqual([{ cost: '0.00', entries: 2 }]);
    });
  });

  test("held stock can't be issued, transferred or adjusted away, except by its holder", async () => {
    const place = await stores.stocked('10', '1');
    const held = await storekeeper.call(reservations.create, { ...idsOf(place), quantity: '7', purpose: 'Docking' });

    expect(await storekeeper.stockOf(place)).toEqual({ onHand: '10', reserved: '7', value: '10.00' });
    await isRefused(storekeeper.issues(place, '4'), 'insufficient-stock', {
      detail: expect.stringContaining('7 more are reserved'),
    });
    await isRefused(stores.transfers(place, await stores.elsewhere(place), '4'), 'insufficient-stock');
    await isRefused(adjusts(place, { quantity: '-4' }), 'insufficient-stock');

    await issuesLine(place, { quantity: '5', reservationId: held.id });
    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '5', reserved: '2' });
    await storekeeper.call(reservations.release, { id: held.id });
    expect(await storekeeper.issues(place, '5')).toMatchObject({ value: '5.00' });
  });
});

describe('reversals', () => {
  test('one undoes a posting at its own value, once, and counts on the audit dashboard', async () => {
    const place = await stores.stocked('10', '10');
    const mistake = await adjusts(place, { quantity: '10', unitCost: '1000' });

    const { reversal } = await reverses(stockAdjustments, mistake);

    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '10', value: '100.00' });
    expect(await storekeeper.call(stockReversals.get, reversal)).toMatchObject({
      postingNumber: mistake.number,
      value: '-10000.00',
      difference: '0.00',
      lines: [{ quantity: '-10' }],
    });
    await isRefused(reverses(stockAdjustments, mistake), 'wrong-state');
    await eventually(async () => {
      const entries = await given.admin.all(audit.list, { flag: 'reversal', recordId: mistake.id });
      expect(entries).toMatchObject([{ action: 'reversed', recordLabel: mistake.number }]);
    });
  });

  test('one is refused if stock would go negative, or while a return follows from the posting', async () => {
    const place = await given.place();
    const opening = await storekeeper.opens(place, '10', '1');
    const issue = await storekeeper.issues(place, '2');
    const returned = await takesBack(issue, '1');

    await isRefused(reverses(openingStock, opening), 'insufficient-stock');
    await isRefused(reverses(stockIssues, issue), 'has-follow-up', {
      detail: expect.stringContaining(returned.number),
    });
    await reverses(issueReturns, returned);
    await reverses(stockIssues, issue);
    await reverses(openingStock, opening);
    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '0', value: '0.00' });
  });

  test('one takes no more value than is left, and shows the rest', async () => {
    const place = await stores.stocked('10', '10');
    const dear = await adjusts(place, { quantity: '10', unitCost: '30' });
    await storekeeper.issues(place, '10');

    const { reversal } = await reverses(stockAdjustments, dear);

    expect(await storekeeper.call(stockReversals.get, reversal)).toMatchObject({
      value: '-200.00',
      difference: '100.00',
    });
    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '0', value: '0.00' });
  });
});

describe('transfers', () => {
  test('both legs of an immediate one take effect on the same date, and the value is unchanged', async () => {
    const from = await stores.stocked('3', '3.333333', '2025-03-01');
    const to = await stores.elsewhere(from);
    await storekeeper.opens(to, '1', '7', '2025-03-20');

    const transfer = await stores.transfers(from, to, '1', { date: '2025-03-10' });

    expect(transfer).toMatchObject({ status: 'received', value: '3.33' });
    expect((await storekeeper.all(stock.movements, { itemId: from.item.id, sort: 'date' })).slice(2)).toMatchObject([
      { kind: 'transfer-out', effectiveDate: '2025-03-20', value: '-3.33', runningValue: '13.67' },
      { kind: 'transfer-in', effectiveDate: '2025-03-20', value: '3.33', runningValue: '17.00' },
    ]);
    await isRefused(stores.transfers(from, from, '1'), 'same-warehouse');
  });

  test('one through transit is received in part, and its loss is explicit', async () => {
    const from = await stores.stocked('10', '3', '2025-04-01');
    const to = await stores.elsewhere(from);
    const { id, lines } = await stores.transfers(from, to, '10', { inTransit: true, date: '2025-04-02' });
    const receive = (line, heading = {}) =>
      storekeeper.call(stockTransfers.receive, { id, ...heading, lines: [{ transferLineId: lines[0].id, ...line }] });
    const value = async (asOf?) => {
      const { totals, inTransitValue } = await storekeeper.call(stock.balances, { itemId: from.item.id, asOf });
      return [totals.value, inTransitValue];
    };

    expect(await receive({ receivedQuantity: '6' }, { date: '2025-04-05' })).toMatchObject({
      status: 'partly-received',
    });
    expect(await value()).toEqual(['18.00', '12.00']);
    await isRefused(receive({ receivedQuantity: '5' }), 'over-receipt');
    await isRefused(receive({ receivedQuantity: '3', lostQuantity: '1' }), 'note-required');
    await isRefused(reverses(stockTransfers, { id }), 'has-follow-up');

    expect(await receive({ receivedQuantity: '3', lostQuantity: '1' }, { note: 'Overboard' })).toMatchObject({
      status: 'received',
      lines: [{ receivedQuantity: '9', lostQuantity: '1', valueInTransit: '0.00' }],
    });
    expect([await value('2025-04-01'), await value('2025-04-04'), await value()]).toEqual([
      ['30.00', '0.00'],
      ['0.00', '30.00'],
      ['27.00', '0.00'],
    ]);
    expect(await storekeeper.all(stock.movements, { ...idsOf(to), kind: 'transit-loss' })).toMatchObject([
      { value: '-3.00' },
    ]);

    const [last] = await storekeeper.all(transferReceipts.list, { stockTransferId: id });
    await reverses(transferReceipts, last);
    expect(await value()).toEqual(['18.00', '12.00']);
    expect(await storekeeper.call(stockTransfers.receive, { id })).toMatchObject({
      lines: [{ receivedQuantity: '10' }],
    });
  });

  test('one shows at both ends and nowhere else, and only the far end receives it', async () => {
    const divisions = [await given.division(), await given.division(), await given.division()];
    const [sender, receiver, outsider] = await Promise.all(
      divisions.map(({ id }) => given.member('storekeeper', [id])),
    );
    const from = await given.place(divisions[0].id);
    await storekeeper.opens(from, '2', '1');
    const { id } = await stores.transfers(from, { ...from, warehouse: await given.warehouse(divisions[1].id) }, '2', {
      inTransit: true,
    });

    expect(await sender.all(stockTransfers.list, {})).toMatchObject([{ id, actions: ['reverse'] }]);
    expect(await receiver.all(stockTransfers.list, {})).toMatchObject([{ id, actions: ['receive'] }]);
    expect(await outsider.all(stockTransfers.list, {})).toEqual([]);
    await isRefused(outsider.call(stockTransfers.get, { id }), 'not-found');
    await isRefused(sender.call(stockTransfers.receive, { id }), 'unknown-warehouse');
    await isRefused(receiver.call(stockTransfers.reverse, { id, reason: 'Not ours' }), 'unknown-warehouse');
    expect(await receiver.call(stockTransfers.receive, { id })).toMatchObject({ status: 'received' });
  });
});

describe('adjustments and counts', () => {
  const startCount = ({ warehouse }) => storekeeper.call(stockCounts.create, { warehouseId: warehouse.id });
  const counts = ({ id }, { item }, countedQuantity, line = {}) =>
    storekeeper.call(stockCounts.record, { id, lines: [{ itemId: item.id, countedQuantity, ...line }] });
  const posts = ({ id }) => storekeeper.call(stockCounts.post, { id });

  test('an adjustment has a reason, and a gain has the average cost, the last cost or a given one', async () => {
    const place = await stores.stocked('4', '2.5');

    await isRefused(adjusts(place, { quantity: '1' }, { reason: 'other' }), 'note-required');
    expect(await adjusts(place, { quantity: '2' })).toMatchObject({ reason: 'found', value: '5.00' });
    expect(await adjusts(place, { quantity: '-6' }, { reason: 'damaged' })).toMatchObject({ value: '-15.00' });
    expect(await adjusts(place, { quantity: '1' })).toMatchObject({ value: '2.50' });
    await isRefused(adjusts(await stores.elsewhere(place), { quantity: '1' }), 'cost-required');
  });

  test('on a sheet, blank is not zero', async () => {
    const blank = await stores.stocked('5', '1');
    const none = { ...blank, item: await given.item() };
    await storekeeper.opens(none, '5', '3');
    const sheet = await startCount(blank);

    expect(sheet.lines).toMatchObject([{ countedQuantity: null }, { countedQuantity: null }]);
    await isRefused(posts(sheet), 'nothing-counted');
    await counts(sheet, blank, '1');
    await counts(sheet, blank, null, { clear: true });
    await counts(sheet, none, '0');
    const printed = await storekeeper.send(stockCounts.sheet, { id: sheet.id, format: 'csv' });
    expect(await printed.text()).toContain(`${blank.item.code},${blank.item.name},,${blank.item.unitCode},\r\n`);

    expect(await posts(sheet)).toMatchObject({ status: 'posted', value: '-15.00', countedLines: 1, actions: [] });
    expect([await storekeeper.stockOf(blank), await storekeeper.stockOf(none)]).toMatchObject([
      { onHand: '5' },
      { onHand: '0' },
    ]);
  });

  test('the difference is taken against the book at the time of counting', async () => {
    const place = await stores.stocked('10', '1', '2025-05-01');
    const sheet = await startCount(place);
    await storekeeper.issues(place, '1');
    await counts(sheet, place, '6');
    await storekeeper.issues(place, '3');
    await storekeeper.issues(place, '2', '2025-05-02');

    expect((await posts(sheet)).lines).toMatchObject([{ bookQuantity: '7', difference: '-1' }]);
    expect(await storekeeper.stockOf(place)).toMatchObject({ onHand: '3' });
  });

  test('two sheets of one shelf post its difference once, and the older one not after the newer', async () => {
    const place = await stores.stocked('10', '1');
    const sheets = [await startCount(place), await startCount(place), await startCount(place)];
    for (const sheet of sheets) await counts(sheet, place, '8');

    expect([await posts(sheets[1]), await posts(sheets[2])]).toMatchObject([{ value: '-2.00' }, { value: '0.00' }]);
    await isRefused(posts(sheets[0]), 'before-count');
  });

  test('a posting dated before a posted count is refused, until that count is reversed', async () => {
    const place = await stores.stocked('10', '1', '2025-06-01');
    const sheet = await startCount(place);
    await counts(sheet, place, '10', { countedAt: '2025-06-10T12:00:00Z' });
    const { adjustmentId } = await posts(sheet);

    await isRefused(storekeeper.issues(place, '1', '2025-06-09'), 'before-count', { errors: [{ path: 'date' }] });
    await storekeeper.issues(place, '1', '2025-06-10');
    await reverses(stockAdjustments, { id: adjustmentId });
    await storekeeper.issues(place, '1', '2025-06-09');
    expect(await storekeeper.call(stockCounts.get, sheet)).toMatchObject({ status: 'reversed' });
  });

  test('lots are counted one by one, expired or newly found', async () => {
    const place = await stores.place({ tracking: 'lot' });
    await stores.opensLots(place, [
      ['OLD', '2020-01-31', '4'],
      ['GOOD', '2999-01-01', '6'],
    ]);
    const sheet = await startCount(place);
    await counts(sheet, place, '3', { lotNumber: 'old' });
    await counts(sheet, place, '6', { lotNumber: 'GOOD' });
    await counts(sheet, place, '2', { lotNumber: 'FOUND' });
    await issuesLine(place, { quantity: '1', lotNumber: 'GOOD' });

    expect((await posts(sheet)).lines.map(({ difference }) => difference)).toEqual(['-1', '0', '2']);
    expect(await stores.lotsAt(place)).toEqual({ OLD: '3', GOOD: '5', FOUND: '2' });
  });
});

describe('lots and serial numbers', () => {
  test('the earliest expiry goes first, and a return brings its lot back', async () => {
    const place = await stores.place({ tracking: 'lot' });
    await isRefused(storekeeper.opens(place, '1', '1'), 'lot-required', { errors: [{ path: 'lines.0.lotNumber' }] });
    await stores.opensLots(place, [
      ['LATE', '2999-06-01', '5'],
      ['SOON', '2999-01-01', '2'],
    ]);

    const issue = await storekeeper.issues(place, '3');

    expect(issue.lines[0].lots).toMatchObject([
      { number: 'SOON', quantity: '2' },
      { number: 'LATE', quantity: '1' },
    ]);
    expect((await takesBack(issue, '1')).lines[0].lots).toEqual([
      { number: 'SOON', expiresOn: '2999-01-01', quantity: '1' },
    ]);
    await isRefused(adjusts(place, { quantity: '1', lotNumber: 'LATE', expiresOn: '2999-07-01' }), 'expiry-differs');
  });

  test("an expired lot is on the calendar, and can't be issued, moved, reserved or adjusted away", async () => {
    const place = await stores.place({ tracking: 'lot' });
    const opening = await stores.opensLots(place, [
      ['STALE', '2020-01-31', '4'],
      ['FRESH', null, '1'],
    ]);
    const onCalendar = async () => (await storekeeper.all(expiries.list, { q: 'STALE' })).map(({ page }) => page);
    const [lot] = await storekeeper.all(lots.list, { itemId: place.item.id, state: 'expired' });

    await isRefused(storekeeper.issues(place, '2'), 'lot-expired', { detail: expect.stringContaining('Only 1 ') });
    await isRefused(issuesLine(place, { quantity: '1', lotNumber: 'STALE' }), 'lot-expired');
    await isRefused(stores.transfers(place, await stores.elsewhere(place), '2'), 'lot-expired');
    await isRefused(
      storekeeper.call(reservations.create, { ...idsOf(place), quantity: '2', purpose: 'A' }),
      'lot-expired',
    );
    await isRefused(adjusts(place, { quantity: '-2' }), 'lot-expired');

    await eventually(async () => expect(await onCalendar()).toEqual([pages.lot(lot.id)]));
    await reverses(openingStock, opening);
    await eventually(async () => expect(await onCalendar()).toEqual([]));
  });

  test('a serial number is in one place, also while in transit and when two enter it at once', async () => {
    const first = await stores.place({ tracking: 'serial' });
    const [second, third] = [await stores.elsewhere(first), await stores.elsewhere(first)];
    const enter = (place, ...serialNumbers) => adjusts(place, { quantity: '1', unitCost: '9', serialNumbers });

    await isRefused(enter(first, 'A', 'B'), 'serial-count');
    await enter(first, 'SN-1');
    await isRefused(enter(second, 'sn-1'), 'serial-in-stock');
    await stores.transfers(first, second, '1');
    const { id } = await stores.transfers(second, third, '1', { inTransit: true });
    await isRefused(enter(first, 'SN-1'), 'serial-in-stock', { detail: expect.stringContaining('on its way to') });
    await storekeeper.call(stockTransfers.receive, { id });
    expect(await storekeeper.all(lots.list, { q: 'SN-1' })).toMatchObject([
      { warehouseId: third.warehouse.id, onHand: '1' },
    ]);

    const results = await Promise.allSettled([first, second, third].map((place) => enter(place, 'SN-2')));
    expect(results.flatMap((result) => result.reason?.code ?? [])).toEqual(['serial-in-stock', 'serial-in-stock']);
    await isRefused(storekeeper.call(items.update, { id: first.item.id, tracking: 'none' }), 'tracking-locked');
  });
});

describe('reports', () => {
  test('the stock card runs on over pages and warehouses, and stock can be had as of any date', async () => {
    const first = await stores.stocked('10', '10', '2025-07-01');
    const second = await stores.elsewhere(first);
    await storekeeper.opens(second, '5', '20', '2025-07-05');
    await storekeeper.issues(first, '4', '2025-07-10');
    const itemId = first.item.id;
    const asOf = async (date) =>
      (await storekeeper.all(stock.balances, { itemId, asOf: date, sort: '-onHand', limit: 1 })).map(
        ({ onHand, value }) => `${onHand} worth ${value}`,
      );

    const card = await storekeeper.all(stock.movements, { itemId, limit: 2 });
    expect(card.map(({ runningOnHand, runningValue }) => [runningOnHand, runningValue])).toEqual([
      ['11', '160.00'],
      ['15', '200.00'],
      ['10', '100.00'],
    ]);
    expect(await asOf('2025-06-30')).toEqual([]);
    expect(await asOf('2025-07-09')).toEqual(['10 worth 100.00', '5 worth 100.00']);
    expect(await asOf('2025-07-10')).toEqual(['6 worth 60.00', '5 worth 100.00']);
  });

  test("free stock at or below a warehouse's own minimum is low, even where the item has never been", async () => {
    const kept = await stores.stocked('10', '1');
    const wanted = await stores.elsewhere(kept);
    const low = async () =>
      (await storekeeper.all(stock.balances, { itemId: kept.item.id, level: 'low' })).map((row) => row.warehouseId);

    await isRefused(
      storekeeper.call(stockLevels.set, { ...idsOf(kept), minimum: '6', maximum: '5' }),
      'maximum-too-low',
    );
    await storekeeper.call(stockLevels.set, { ...idsOf(kept), minimum: '6', maximum: '20' });
    const level = await storekeeper.call(stockLevels.set, { ...idsOf(wanted), minimum: '1' });
    expect(await low()).toEqual([wanted.warehouse.id]);

    await storekeeper.call(stockLevels.remove, { id: level.id });
    await storekeeper.call(reservations.create, { ...idsOf(kept), quantity: '4', purpose: 'Docking' });
    expect(await low()).toEqual([kept.warehouse.id]);
  });
});

test('a locked period takes no posting by its effective date, and reopening it is an audited override', async () => {
  const accountant = await given.member('accountant');
  const [idle, busy] = [await stores.stocked('5', '1', '2018-01-10'), await stores.stocked('5', '1', '2018-02-10')];
  const { id } = await accountant.call(periodLock.lock, { through: '2018-01-31' });

  await isRefused(storekeeper.issues(idle, '1', '2018-01-31'), 'period-locked', { errors: [{ path: 'date' }] });
  expect((await storekeeper.issues(busy, '1', '2018-01-31')).lines).toMatchObject([{ effectiveDate: '2018-02-10' }]);
  await isRefused(accountant.call(periodLock.lock, { through: '2018-01-01' }), 'already-locked');
  await isRefused(accountant.call(periodLock.lock, { through: '2999-01-01' }), 'future-date');

  await accountant.call(periodLock.reopen, { from: '2018-01-20', reason: 'A late issue slip' });
  await storekeeper.issues(idle, '1', '2018-01-20');
  expect(await storekeeper.call(stockSettings.get, {})).toMatchObject({ lockedThrough: '2018-01-19', actions: [] });
  await eventually(async () => {
    const [entry] = await given.admin.all(audit.list, { flag: 'override', recordId: id });
    expect(entry).toMatchObject({ action: 'reopened', actor: { id: accountant.id } });
    expect(entry.changes).toContainEqual(
      expect.objectContaining({ label: 'Reopening reason', to: 'A late issue slip' }),
    );
  });
});
