import { assignments, contracts, jobs, warehouses } from '@fairlead/contracts';
import { Accounts, Company, inDays, type Member, Phone, Seafaring, Workshop } from '@fairlead/testing';

export let given: Company;
export let admin: Member;
export let shop: Workshop;
export let sea: Seafaring;

const phones: Phone[] = [];

beforeAll(async () => {
  given = await Company.open();
  [admin, shop, sea] = [given.admin, new Workshop(given), new Seafaring(given)];
  await given.rule();
});
afterEach(async () => {
  const used = phones.splice(0);
  await Promise.all(used.map((phone) => phone.close()));
  expect(used.flatMap(({ errors }) => errors)).toEqual([]);
});
afterAll(() => given?.close());

/** A vessel that may sail, with an engine and its meter, a store with ten filters at 4 each, and a master who is limited to her. */
export async function vesselInService() {
  const vessel = await sea.soundVessel();
  const engine = await shop.asset({ name: `Main engine of ${vessel.code}`, parentId: vessel.assetId });
  const meter = await shop.hourMeter({ assetId: engine.id });
  await shop.reads(meter, '100', 240);
  const warehouse = await admin.call(warehouses.create, {
    code: `ST-${vessel.code}`,
    name: `Store of ${vessel.code}`,
    assetId: vessel.assetId,
  });
  const place = { item: await given.item(), warehouse };
  await admin.opens(place, '10', '4', inDays(-5));
  return { vessel, engine, meter, place, master: await given.member('master', [], [vessel.assetId]) };
}

export const issueOf = ({ item, warehouse }, quantity) => ({
  warehouseId: warehouse.id,
  lines: [{ itemId: item.id, quantity }],
});

export async function signedOn(vessel) {
  const person = await sea.qualified('AB');
  const trip = await sea.trip(person, vessel, [inDays(-3), inDays(40)]);
  await admin.call(assignments.signOn, { id: trip.id, date: inDays(-3) });
  return person;
}

export async function jobUnderWay({ assetId }) {
  const { id: customerId } = await new Accounts(admin).customer();
  const { id: contractId } = await admin.call(contracts.create, { title: 'Supply', customerId, startsOn: inDays(-30) });
  const days = { startsOn: inDays(-1), endsOn: inDays(40) };
  return admin.call(
    jobs.start,
    await admin.call(jobs.create, { title: 'Supply run', contractId, ...days, bookings: [{ assetId }] }),
  );
}

/** A phone that has taken someone's vessel along. `phone.link.cut()` takes it to sea. */
export async function phoneOf(member: Member, { keepsNothing = false, ...options } = {}) {
  const phone = await Phone.signedIn(given.product.url, member, options);
  phones.push(phone);
  if (!keepsNothing) await phone.isInStep();
  return phone;
}

/** Brings the link back, has the outbox sent, and waits for what the header's mark should then say. */
export async function reconnect(phone: Phone, mark = 'All sent|Slow link', quality = {}) {
  phone.link.restore(quality);
  await phone.page.goto('/dashboard/outbox');
  await phone.shows(mark);
}
