import { equipmentModels, items, vessels, warehouses } from '@fairlead/contracts';
import { Company, type Member, Workshop } from '@fairlead/testing';

export let given: Company;
export let admin: Member;
export let shop: Workshop;
let made = 0;

beforeAll(async () => {
  given = await Company.open();
  admin = given.admin;
  shop = new Workshop(given);
  await given.rule();
});
afterAll(() => given.close());

export const refusal = (code) => expect.objectContaining({ code });

/** A vessel with her asset and her store. */
export async function ship(divisionId?) {
  const code = `V${++made}X`;
  const vessel = await admin.call(vessels.create, { code, name: `Tug ${code}`, type: 'tug', divisionId });
  const store = await admin.call(warehouses.create, { code, name: `Store of Tug ${code}`, assetId: vessel.assetId });
  return { vessel, store, assetId: vessel.assetId };
}

/** Items that are counted in one unit. */
export async function parts(count) {
  const first = await given.item();
  const more = Array.from({ length: count - 1 }, (_, at) => ({
    code: `${first.code}-${at}`,
    name: `${first.name} ${at}`,
    unitId: first.unitId,
  }));
  return [first, ...(await Promise.all(more.map((item) => admin.call(items.create, item))))];
}

export const modelOf = (fitted = []) =>
  admin.call(equipmentModels.create, { code: `M${++made}`, name: `Pump ${made}`, parts: fitted });
