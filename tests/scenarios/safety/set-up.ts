import { expiries, formTemplates, nonConformities, notifications, readiness } from '@fairlead/contracts';
import { Company, inDays, type Member, Seafaring } from '@fairlead/testing';

export let given: Company;
export let admin: Member;
export let sea: Seafaring;
/** The designated person ashore. */
export let ashore: Member;
/** A superintendent, who may not see injuries or the crew. */
export let fitter: Member;

beforeAll(async () => {
  given = await Company.open({ env: { LOG_LEVEL: 'info' } });
  admin = given.admin;
  sea = new Seafaring(given);
  [ashore, fitter] = [await given.member('crewing'), await given.member('maintainer')];
});
afterAll(() => given.close());

export const raise = (vessel, fields = {}, by = admin) =>
  by.call(nonConformities.create, {
    vesselId: vessel.id,
    source: 'internal-audit',
    grade: 'minor',
    title: 'Frayed line',
    dueOn: inDays(30),
    ...fields,
  });

export async function stopsOf({ id }, range = {}) {
  return (await admin.call(readiness.ofVessel, { id, ...range })).reasons.map(({ code }) => code);
}

export const shipped = async (code) => (await admin.all(formTemplates.list, { code }))[0];

export const inboxOf = async (member) => (await member.all(notifications.list, {})).map(({ title }) => title);

export const calendarOf = async ({ id }) =>
  (await admin.all(expiries.list, { from: inDays(-800), to: inDays(800) })).filter(({ recordId }) => recordId === id);

export async function aboard(vessel, rank = 'AB', since = -60, particulars = {}) {
  const person = await sea.qualified(rank, [], particulars);
  await sea.trip(person, vessel, [inDays(since), inDays(60)], { status: 'signed-on' });
  return person;
}
