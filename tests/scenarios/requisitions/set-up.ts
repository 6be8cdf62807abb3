import { items, notifications, requisitions } from '@fairlead/contracts';
import { Company, type Member } from '@fairlead/testing';

export let given: Company;
export let buyer: Member;

beforeAll(async () => {
  given = await Company.open();
  await given.rule();
  buyer = await given.member('buyer');
});
afterAll(() => given.close());

export const current = ({ id }) => buyer.call(requisitions.get, { id });
export const noticesOf = async (member) => (await member.call(notifications.list, {})).items.map(({ title }) => title);
export const preferring = async (vendor) =>
  given.admin.call(items.update, { id: (await given.item()).id, preferredVendorId: vendor.id });
