import { disposalMethods, pages, scrapApprovalRules, scrapRequests } from '@fairlead/contracts';
import type { Company } from '@fairlead/testing';

export async function scrapPages(given: Company) {
  const { admin } = given;
  const [storekeeper, place] = [await given.member('storekeeper'), await given.place()];
  await admin.opens(place, '12', '85');
  await admin.call(scrapApprovalRules.create, { from: '0', to: '100', levels: [] });
  await admin.call(scrapApprovalRules.create, { from: '100', levels: [{ userIds: [admin.id] }] });
  const method = await admin.call(disposalMethods.create, { code: 'METAL', name: 'Sold as metal' });

  const request = (quantity) =>
    storekeeper.call(scrapRequests.create, {
      warehouseId: place.warehouse.id,
      reason: 'Sea water got into the forward store',
      disposalMethodId: method.id,
      lines: [{ itemId: place.item.id, quantity }],
    });
  const [waiting, sold] = [await request('4'), await request('1')];
  await storekeeper.call(scrapRequests.dispose, { id: sold.id, buyer: 'Harbour Metals', proceeds: '12' });

  return [pages.scrapRequest('new'), pages.scrapRequest(waiting.id), pages.scrapRequest(sold.id)];
}
