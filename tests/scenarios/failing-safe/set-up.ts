import { readiness } from '@fairlead/contracts';
import { Company, Member, Seafaring, Workshop } from '@fairlead/testing';

const TODAY = '2031-03-10';

export let given: Company;
export let sea: Seafaring;
export let shop: Workshop;
export let admin: Member;
/** The second person. */
export let master: Member;

export async function itIs(instant = `${TODAY}T12:00:00Z`) {
  await given.product.setClock(instant);
  admin = given.admin = await Member.signIn(given.product.url, given.admin.email);
  master = await (master ? Member.signIn(given.product.url, master.email) : given.member('master'));
}

beforeAll(async () => {
  given = await Company.open();
  [sea, shop] = [new Seafaring(given), new Workshop(given)];
  await sea.withoutDrills();
  await itIs();
});
afterAll(() => given.close());

export const day = (offset) => new Date(Date.parse(TODAY) + offset * 86_400_000).toISOString().slice(0, 10);
export const offsetOf = (date) => (Date.parse(date) - Date.parse(TODAY)) / 86_400_000;

/** Why she may not sail, each with its first and last day, counted from today. */
export async function stopsOf({ id }, first = 0, last = first) {
  const { reasons } = await admin.call(readiness.ofVessel, { id, from: day(first), to: day(last) });
  return reasons.map(({ code, from, to }) => `${code} ${offsetOf(from)}..${offsetOf(to)}`);
}

/** A vessel that is ready to sail, with her steering gear two levels down. */
export async function steered() {
  const vessel = await sea.soundVessel();
  const system = await shop.asset({ parentId: vessel.assetId });
  return { vessel, system, gear: await shop.asset({ parentId: system.id, criticality: 'critical' }) };
}
