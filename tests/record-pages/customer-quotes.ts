import { customerQuotes, customers, pages } from '@fairlead/contracts';
import { type Company, inDays, Seafaring } from '@fairlead/testing';

export async function customerQuotePages(given: Company) {
  const { admin } = given;
  const tug = await new Seafaring(given).vessel({ code: 'GANNET', name: 'Coastal Gannet' });
  const { id: customerId } = await admin.call(customers.create, { code: 'BUOYS', name: 'Channel Buoys' });
  const rates = [
    { kind: 'day', quantity: '4', price: '5200' },
    { kind: 'unit', name: 'Chain', unit: 'm', quantity: '300', price: '4.5' },
  ];
  const work = { title: 'Buoy laying', startsOn: inDays(6), endsOn: inDays(9), assetIds: [tug.assetId] };
  const { id } = await admin.call(customerQuotes.create, { customerId, ...work, rates });
  await admin.call(customerQuotes.issue, { id });
  await admin.call(customerQuotes.update, { id, terms: 'Fuel is for your account.' });
  await admin.call(customerQuotes.issue, { id });
  return [pages.customerQuote(id), `${pages.customerQuote(id)}/edit`, pages.customerQuote('new')];
}
