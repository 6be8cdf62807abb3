import { customFields } from '@fairlead/contracts';
import { Company, type Member } from '@fairlead/testing';

export let given: Company;
export let admin: Member;

beforeAll(async () => {
  given = await Company.open();
  admin = given.admin;
  await given.rule();
});
afterAll(() => given?.close());

let fields = 0;
/** A field whose key and label no other story has. */
export function field(recordType, type, more = {}) {
  fields += 1;
  return admin.call(customFields.create, { recordType, type, key: `f${fields}`, label: `Field ${fields}`, ...more });
}

export const refusalOf = (promise) =>
  promise.then(
    () => 'It was not refused',
    (problem) => problem,
  );
