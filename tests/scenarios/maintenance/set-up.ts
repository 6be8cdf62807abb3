import { assetStanding, pmSchedules, workOrders } from '@fairlead/contracts';
import { Company, type Member, Workshop } from '@fairlead/testing';

export let given: Company;
export let shop: Workshop;
export let admin: Member;
export let fitter: Member;

beforeAll(async () => {
  given = await Company.open({ apart: ['assets', 'assets', 'inventory'] });
  ({ admin } = given);
  shop = new Workshop(given);
  fitter = await given.member('maintainer');
});
afterAll(() => given.close());

export const planOf = ({ id }) => admin.call(pmSchedules.get, { id });
export const costOf = async ({ assetId }) => (await admin.call(assetStanding.figures, { id: assetId })).cost;

/** A work order that needs some of an item, of which the store has some at 25 each. */
export async function needing(quantity, inStock) {
  const place = await given.place();
  await admin.opens(place, inStock, '25');
  const order = await admin.call(workOrders.create, {
    assetId: (await shop.asset()).id,
    title: 'Change the filters',
    assigneeId: fitter.id,
    warehouseId: place.warehouse.id,
    parts: [{ itemId: place.item.id, quantity }],
  });
  const using = (issuedQuantity) => ({ id: order.id, parts: [{ itemId: place.item.id, issuedQuantity }] });
  return { place, using, order: await shop.withPartsSettled(order) };
}
