import { randomUUID } from 'node:crypto';
import {
  compliance,
  goodsReceipts,
  items,
  purchaseOrders,
  readiness,
  units,
  users,
  warehouses,
} from '@fairlead/contracts';
import { Company, eventually, inDays, type Member, Seafaring, Traffic } from '@fairlead/testing';

const traffic = new Traffic();
let given: Company;
let approver: Member;

beforeAll(async () => {
  given = await Company.open({ servers: traffic.servers });
  approver = await given.member('approver');
  await given.rule({ levels: [{ role: 'approver' }] });
});
afterAll(() => given.close());

async function draft(lineCount = 1) {
  const [vendor, warehouse] = [await given.vendor(), await given.warehouse()];
  const ordered = await Promise.all(Array.from({ length: lineCount }, () => given.item()));
  const lines = ordered.map(({ id }) => ({ itemId: id, quantity: '10', unitPrice: '4' }));
  return { vendorId: vendor.id, warehouseId: warehouse.id, lines };
}

function waitingForLocks(count: number) {
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  return eventually(async () => expect((await given.product.sql(waiting)).length).toBeGreaterThanOrEqual(count));
}

/** No listener hears of the check's work. Whatever else runs by itself only adds traffic, so it may try again. */
async function withEventsHeld(services, check) {
  const letGo = await given.product.hold(
    `SELECT pg_advisory_lock(hashtext(service || '.relay')) FROM unnest($1::text[]) AS service`,
    [services],
  );
  await eventually(check).finally(letGo);
}

test('an order cycle takes 28 SQL statements and 5 NATS round trips', async () => {
  const { admin } = given;
  const terms = await draft(5);
  const cycle = async () => {
    const { id, lines } = await admin.call(purchaseOrders.create, terms, randomUUID());
    await admin.call(purchaseOrders.submit, { id }, randomUUID());
    await approver.call(purchaseOrders.approve, { id }, randomUUID());
    const delivered = lines.map((line) => ({ orderLineId: line.id, acceptedQuantity: '10' }));
    await admin.call(goodsReceipts.post, { purchaseOrderId: id, lines: delivered }, randomUUID());
  };

  // Listeners take many cycles in a batch, so they are not counted.
  await withEventsHeld(['purchasing', 'inventory'], async () => {
    const { statements, subjects } = await traffic.during(cycle);
    expect(subjects).toEqual([
      purchaseOrders.create.subject,
      purchaseOrders.submit.subject,
      purchaseOrders.approve.subject,
      goodsReceipts.post.subject,
      purchaseOrders.forReceiving.subject,
    ]);
    expect(statements.filter((text) => !text.includes('number_new_events'))).toHaveLength(28);
  });
});

describe('what purchasing remembers of other services', () => {
  test('is forgotten by the time that a change of an item, a unit or a warehouse is answered', async () => {
    const { admin } = given;
    const terms = await draft();
    const order = () => admin.call(purchaseOrders.create, terms);
    const [{ itemId, unitId }] = (await order()).lines;

    for (const round of [1, 2, 3, 4, 5]) {
      await admin.call(items.update, { id: itemId, name: `Filter ${round}` });
      expect((await order()).lines[0].itemName).toBe(`Filter ${round}`);
      await admin.call(units.update, { id: unitId, code: `PC${round}` });
      expect((await order()).lines[0].unitCode).toBe(`PC${round}`);
      await admin.call(warehouses.update, { id: terms.warehouseId, name: `Store ${round}` });
      expect((await order()).warehouseName).toBe(`Store ${round}`);
    }
    await admin.call(items.deactivate, { id: itemId });
    await expect(order()).rejects.toMatchObject({ code: 'inactive-item' });
  });

  test('is forgotten when the only approver loses the role, and gets it back', async () => {
    const { admin } = given;
    await given.submittedOrder();
    const { id } = await given.draftOrder();

    await admin.call(users.update, { id: approver.id, roles: ['buyer'] });
    await expect(admin.call(purchaseOrders.submit, { id })).rejects.toMatchObject({ code: 'no-eligible-approver' });
    await admin.call(users.update, { id: approver.id, roles: ['approver'] });
    expect(await admin.call(purchaseOrders.submit, { id })).toMatchObject({ status: 'pending' });
  });
});

describe('a command that writes its key as it commits', () => {
  test('is done once when it is sent six times together, and uses one number', async () => {
    const { admin } = given;
    const [terms, key] = [await draft(), randomUUID()];
    const answers = await Promise.all(Array.from({ length: 6 }, () => admin.call(purchaseOrders.create, terms, key)));
    const next = await admin.call(purchaseOrders.create, terms);

    expect(answers).toEqual(Array(6).fill(answers[0]));
    expect((await admin.call(purchaseOrders.list, { vendorId: terms.vendorId })).items).toHaveLength(2);
    expect(Number(next.number.slice(-5))).toBe(Number(answers[0].number.slice(-5)) + 1);
  });

  test('gives its first answer to a repeat that would now be refused, and refuses other contents', async () => {
    const { admin } = given;
    const [terms, key] = [await draft(), randomUUID()];
    const first = await admin.call(purchaseOrders.create, terms, key);
    await expect(admin.call(purchaseOrders.create, { ...terms, note: 'More' }, key)).rejects.toMatchObject({
      code: 'idempotency-key-reused',
    });

    await admin.call(items.deactivate, { id: terms.lines[0].itemId });
    expect(await admin.call(purchaseOrders.create, terms, key)).toEqual(first);
  });

  test('takes over a key that has lapsed', async () => {
    const { admin, product } = given;
    const [terms, key] = [await draft(), randomUUID()];
    const first = await admin.call(purchaseOrders.create, terms, key);
    await product.sql(`UPDATE purchasing.idempotency_keys SET expires_at = now() - interval '1 day'`);

    const second = await admin.call(purchaseOrders.create, terms, key);
    expect(second.id).not.toBe(first.id);
    expect(await admin.call(purchaseOrders.create, terms, key)).toEqual(second);
  });
});

test('a command that has waited for a document has the lines that its last writer left', async () => {
  const { admin, product } = given;
  const { id } = await given.submittedOrder();

  const letGo = await product.hold('SELECT pg_advisory_lock(1)');
  const writing = product.sql(`
    UPDATE purchasing.purchase_orders SET version = version + 1 WHERE id = '${id}';
    UPDATE purchasing.purchase_order_lines SET item_name = 'Written meanwhile' WHERE document_id = '${id}';
    SELECT pg_advisory_xact_lock(1)`);
  await waitingForLocks(1);
  const withdrawing = admin.call(purchaseOrders.withdraw, { id });
  await waitingForLocks(2);
  await Promise.all([letGo(), writing]);

  expect((await withdrawing).lines).toMatchObject([{ itemName: 'Written meanwhile' }]);
});

test('a change of any table that the fleet board or the compliance hub reads ends their kept results', async () => {
  const { admin, product } = given;
  const sea = new Seafaring(given);
  await sea.qualified('AB');
  const withNoTrigger = await product.sql<{ name: string }>(
    `SELECT relname AS name FROM pg_class
     WHERE relkind = 'r' AND relnamespace IN ('marine'::regnamespace, 'assets'::regnamespace)
       AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = pg_class.oid AND tgname ~ '^(fleet|standing)_changed$')`,
  );
  const harmless = {
    theStampsThemselves: ['fleet_changes', 'standing_changes'],
    neverKept: ['permits'],
    changedOnlyWithTheirForm: ['form_versions'],
    readWithAnAssetsRecordAndNotUsed: [
      'copied_names',
      'equipment_models',
      'returned_work',
      'sites',
      'work_order_billing',
    ],
  };

  await withEventsHeld(['assets', 'marine'], async () => {
    await sea.trip(await sea.qualified('AB'), await sea.soundVessel(['AB']), [inDays(0), inDays(9)]);
    const { statements } = await traffic.during(async () => {
      await admin.call(readiness.board, {});
      await admin.call(compliance.findings, {});
    });
    const isRead = (name) => statements.some((text) => new RegExp(`(FROM|JOIN) ("\\w+"\\.)?"?${name}\\b`).test(text));
    const read = new Set(withNoTrigger.map(({ name }) => name).filter(isRead));
    expect([...read].sort()).toEqual(Object.values(harmless).flat().sort());
  });
});
