import { meters } from '@fairlead/contracts';
import { Company, type Member, Workshop } from '@fairlead/testing';

export let given: Company;
export let shop: Workshop;
export let admin: Member;

beforeAll(async () => {
  given = await Company.open();
  ({ admin } = given);
  shop = new Workshop(given);
});
afterAll(() => given.close());

export const lifetimeOf = async ({ id }) => (await admin.call(meters.get, { id })).lifetime;
export const refusal = (code) => ({ status: 422, code });
