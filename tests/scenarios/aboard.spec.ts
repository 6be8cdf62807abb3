import '../aboard/custom-fields';
import '../aboard/harbour-steps';
import '../aboard/refusals';
import '../aboard/safety-steps';
import { randomBytes } from 'node:crypto';
import {
  documents,
  meters,
  operations,
  pmSchedules,
  readiness,
  recordSearch,
  STEP_FILE_PART_BYTES,
  steps,
  stock,
  stockIssues,
  users,
  vesselCopy,
  workOrders,
} from '@fairlead/contracts';
import { loadOutbox, saveOutbox } from '@fairlead/device';
import { keptParts, stepDefinitions } from '@fairlead/offline';
import { eventually } from '@fairlead/testing';
import fc from 'fast-check';
import { BareDevice } from '../aboard/bare-device';
import { chance } from '../aboard/chance';
import { admin, given, issueOf, sea, shop, vesselInService } from '../aboard/set-up';

const HOUR_MS = 3_600_000;

test('every operation that says it works offline has a step, and no other has', () => {
  const subjects = (all) => all.map(({ subject }) => subject).sort();
  expect(subjects(stepDefinitions.map(({ operation }) => operation))).toEqual(
    subjects(operations.filter(({ offline }) => offline)),
  );
});

test("a copy holds its own vessel's records, and nothing of another's or of what its user may not see", async () => {
  const [own, other] = [await vesselInService(), await vesselInService()];
  const ship = await BareDevice.of(own.master);
  const held = () => JSON.stringify([...ship.device.copy.parts.values()].map(({ rows }) => [...rows]));
  expect(ship.reads(stock.balances, {}).items).toMatchObject([{ itemId: own.place.item.id, onHand: '10' }]);
  expect(ship.reads(recordSearch.find, { q: own.engine.name }).items).toContainEqual(
    expect.objectContaining({ id: own.engine.id }),
  );

  const { parts } = await own.master.call(vesselCopy.changes, {
    id: ship.device.id,
    vesselAssetIds: [other.vessel.assetId],
    parts: keptParts.map(({ name }) => ({ name, digest: null })),
  });
  for (const { id } of [other.vessel, other.engine, other.meter, other.place.warehouse])
    expect(held() + JSON.stringify(parts)).not.toContain(id);

  await admin.call(users.update, { id: own.master.id, vesselAssetIds: [other.vessel.assetId] });
  await eventually(async () => {
    await ship.synchronise();
    expect(held()).toContain(other.engine.id);
  });
  expect(held()).not.toContain(own.engine.id);
});

test('a copy is not called whole for a vessel that has not arrived', async () => {
  const [first, second] = [await sea.vessel(), await sea.vessel()];
  const { copy } = (await BareDevice.of(await given.member('master', [], [first.assetId]))).device;
  expect([copy.isWholeFor([first.assetId]), copy.isWholeFor([first.assetId, second.assetId])]).toEqual([true, false]);
});

test('only changes travel', async () => {
  const { master, engine, vessel } = await vesselInService();
  const ship = await BareDevice.of(master);
  const { id } = await admin.call(workOrders.create, { assetId: engine.id, title: 'Change the oil' });
  const { parts } = await master.call(vesselCopy.changes, {
    id: ship.device.id,
    vesselAssetIds: [vessel.assetId],
    parts: Object.entries(ship.device.copy.states).map(([name, { digest }]) => ({ name, digest })),
  });
  // The engine and the vessel each count the open work under them.
  expect(parts.flatMap(({ rows }) => rows.map(([key]) => key)).sort()).toEqual([vessel.assetId, engine.id, id].sort());
});

test('a device whose clock is three days fast gives its steps the right time', async () => {
  const { master, meter } = await vesselInService();
  const ship = await BareDevice.of(master, 72 * HOUR_MS);
  const before = Date.now();
  await ship.does(meters.read, { id: meter.id, value: '120' });
  await ship.synchronise();
  const { dial, readAt } = await admin.call(meters.get, meter);
  expect(dial).toBe('120');
  expect(Math.abs(Date.parse(readAt) - before)).toBeLessThan(60_000);
});

test('a step that its author did not sign is refused', async () => {
  const { master, place } = await vesselInService();
  const ship = await BareDevice.of(master);
  await ship.does(stockIssues.post, issueOf(place, '2'));
  const [{ facts, signature }] = ship.unsent;
  const altered = {
    id: facts.id,
    signature,
    attempt: 0,
    after: [],
    facts: JSON.stringify({ ...facts, input: issueOf(place, '9') }),
  };
  const { outcomes } = await master.call(steps.send, {
    id: ship.device.id,
    deviceMs: Date.now(),
    aliases: {},
    steps: [altered],
  });
  expect(outcomes).toMatchObject([{ state: 'refused', problem: { code: 'not-signed' } }]);
});

test('a service falls due by a reading aboard, and is done once although shore raised it meanwhile', async () => {
  const { master, meter, engine } = await vesselInService();
  const schedule = await shop.service(meter, '250');
  const ship = await BareDevice.of(master);
  expect(ship.reads(pmSchedules.get, { id: schedule.id }).state).toBe('planned');
  await ship.does(meters.read, { id: meter.id, value: '255' });
  expect(ship.reads(pmSchedules.get, { id: schedule.id }).state).toBe('overdue');
  const { id } = await ship.does(pmSchedules.raise, { id: schedule.id });
  await ship.does(workOrders.complete, { id, findings: 'Done at sea' });

  const ashore = await admin.call(pmSchedules.raise, { id: schedule.id });
  await ship.synchronise();
  expect(ship.unsent).toEqual([]);
  expect(await admin.all(workOrders.list, { assetId: engine.id })).toMatchObject([
    { id: ashore.id, status: 'completed' },
  ]);
  expect(await admin.call(pmSchedules.get, schedule)).toMatchObject({ nextDueReading: '500' });
});

test("shore's yes of yesterday is no yes today, and an urgent defect stops her at once", async () => {
  const { master, vessel } = await vesselInService();
  const ship = await BareDevice.of(master);
  const reasons = () => ship.reads(readiness.ofVessel, { id: vessel.id }).reasons.map(({ code }) => code);
  expect(reasons()).toEqual([]);
  await ship.does(workOrders.reportDefect, { assetId: vessel.assetId, title: 'Hull leaks', priority: 'urgent' });
  expect(reasons()).toEqual(['critical-defect']);
  ship.aheadMs = 24 * HOUR_MS;
  expect(reasons()).toEqual(['critical-defect', 'critical-maintenance-overdue', 'not-checked-today']);
});

test('a file goes after the other steps, in parts that resume, and arrives as it was', async () => {
  const { master, engine, meter } = await vesselInService();
  const ship = await BareDevice.of(master);
  const bytes = randomBytes(10 * STEP_FILE_PART_BYTES + 7);
  const { id: recordId } = await ship.does(workOrders.reportDefect, { assetId: engine.id, title: 'It leaks' });
  const { id } = await ship.does(documents.create, { recordId, fileName: 'leak.bin' }, new Blob([bytes]));
  await ship.does(meters.read, { id: meter.id, value: '120' });
  ship.loses = chance(10, 21);
  await ship.synchronise();

  const [, file, reading] = ship.device.outbox.steps;
  expect(file.sentMark).toBeGreaterThan(reading.sentMark);
  expect(await admin.all(documents.list, { recordId })).toMatchObject([{ id, size: bytes.length }]);
  const { url } = await admin.call(documents.link, { id });
  expect(Buffer.from(await (await admin.fetch(url)).arrayBuffer()).equals(bytes)).toBe(true);
});

test('an outbox that is saved to a file, and sent from two devices, is carried out once', async () => {
  const { master, place } = await vesselInService();
  const [first, second] = [await BareDevice.of(master), await BareDevice.of(master)];
  await first.does(stockIssues.post, issueOf(place, '3'));
  const saved = await saveOutbox(first.device);
  await expect(loadOutbox(second.device, saved.slice(0, -9))).rejects.toMatchObject({ code: 'not-an-outbox' });
  expect([await loadOutbox(second.device, saved), await loadOutbox(second.device, saved)]).toEqual([1, 0]);
  await Promise.all([second.synchronise(), first.synchronise()]);
  expect([...first.unsent, ...second.unsent]).toEqual([]);
  expect(await admin.stockOf(place)).toMatchObject({ onHand: '7' });
});

test('edits aboard and ashore, in any order and over a bad link, lose nothing in silence', async () => {
  const { master, engine } = await vesselInService();
  const ship = await BareDevice.of(master);
  const FIELDS = ['title', 'description', 'findings'];
  const edit = fc.record({ by: fc.constantFrom('ship', 'shore'), field: fc.constantFrom(...FIELDS) });
  const contact = fc.record({ by: fc.constant('link'), keeping: fc.constantFrom('aboard', 'ashore') });
  let conflicts = 0;
  ship.loses = chance(8, 7);

  const story = fc.array(fc.oneof({ arbitrary: edit, weight: 4 }, { arbitrary: contact, weight: 1 }), {
    minLength: 6,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(story, async (moves) => {
      const { id } = await admin.call(workOrders.create, { assetId: engine.id, title: 'As raised' });
      await ship.synchronise();
      const written = [];
      /** The values that somebody had before their eyes when they replaced them. */
      const seen = new Set();

      async function settle(keeping) {
        for (await ship.synchronise(); ship.unsent.length > 0; await ship.synchronise()) {
          const { facts, conflict } = ship.unsent.find(({ state }) => state === 'refused');
          for (const { aboard, ashore } of conflict.fields) seen.add(keeping === 'aboard' ? ashore : aboard);
          conflicts += 1;
          await ship.device.sendAgain(facts.id, keeping);
        }
      }
      for (const { by, field, keeping } of moves) {
        if (by === 'link') {
          await settle(keeping);
          continue;
        }
        const shown = by === 'ship' ? ship.reads(workOrders.get, { id }) : await admin.call(workOrders.get, { id });
        const value = `${field} ${written.length} by ${by}`;
        written.push(value);
        seen.add(shown[field]);
        // A form may send the fields that were left alone too.
        const all = { id, ...Object.fromEntries(FIELDS.map((each) => [each, shown[each]])), [field]: value };
        await (by === 'ship'
          ? ship.does(workOrders.update, all)
          : admin.call(workOrders.update, { id, [field]: value }));
      }
      await settle('aboard');

      const stored = await admin.call(workOrders.get, { id });
      expect(written.filter((value) => !seen.has(value) && !FIELDS.some((field) => stored[field] === value))).toEqual(
        [],
      );
      expect(ship.reads(workOrders.get, { id }).version).toBe(stored.version);
    }),
    { seed: 21, numRuns: 10, endOnFailure: true },
  );
  expect(conflicts).toBeGreaterThan(2);
});
