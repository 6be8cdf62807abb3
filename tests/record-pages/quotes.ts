import { pages, priceLists, quoteRequests } from '@fairlead/contracts';
import { type Company, inDays } from '@fairlead/testing';

export async function quotePages(given: Company) {
  const { admin } = given;
  const [{ item, warehouse }, first, second, silent] = [
    await given.place(),
    await given.vendor(),
    await given.vendor(),
    await given.vendor(),
  ];
  const raise = () =>
    admin.call(quoteRequests.create, {
      ...{ warehouseId: warehouse.id, port: 'Den Helder', sailsOn: inDays(6) },
      vendorIds: [first.id, second.id, silent.id],
      lines: [
        { itemId: item.id, quantity: '10' },
        { description: 'Test certificate', quantity: '1' },
      ],
    });
  const [{ id, lines }, unanswered] = [await raise(), await raise()];
  const priced = (...prices) => prices.map((unitPrice, at) => ({ lineId: lines[at].id, unitPrice }));
  await admin.call(quoteRequests.enterQuote, {
    id,
    vendorId: first.id,
    freight: '25',
    leadDays: 9,
    lines: priced('20', '15'),
  });
  await admin.call(quoteRequests.enterQuote, {
    id,
    vendorId: second.id,
    validUntil: inDays(-2),
    lines: priced('18.5'),
  });
  const prices = [{ itemId: item.id, unitPrice: '19.75', leadDays: 5 }];
  const list = await admin.call(priceLists.create, { vendorId: first.id, name: 'Filters and seals', lines: prices });
  return [
    pages.quoteRequest(id),
    pages.quoteRequest('new'),
    `${pages.quoteRequest(unanswered.id)}/edit`,
    `${pages.quoteRequest(id)}/quotes/${first.id}/edit`,
    pages.priceList(list.id),
    pages.priceList('new'),
    pages.report('quotes'),
    `${pages.priceList(list.id)}/edit`,
  ];
}
