import { type CustomerQuoteDraft, customerQuotes } from '@fairlead/contracts';
import { VAT_RATE } from './facts/company';
import type { Sample } from './sample';

/** A charter that is on offer, at its second price, with a boat pencilled in. */
export async function quoteForACharter({ accountant, diary, ids }: Sample): Promise<void> {
  const ratesAt = (price: string): CustomerQuoteDraft['rates'] => [
    { kind: 'day', quantity: '12', price },
    { kind: 'day', activity: 'weather', quantity: '2', price: '3100' },
    { kind: 'lump-sum', name: 'Mobilisation', price: '4500' },
  ];
  const { id } = await accountant.call(customerQuotes.create, {
    customerId: ids.customer('CABLE'),
    title: 'Guard duty for a cable repair',
    startsOn: diary.date(18),
    endsOn: diary.date(31),
    taxRate: VAT_RATE,
    terms: 'Fuel and port dues are for your account.',
    assetIds: [ids.asset('GOD')],
    rates: ratesAt('5600'),
  });
  await accountant.call(customerQuotes.issue, { id });
  await accountant.call(customerQuotes.update, { id, rates: ratesAt('5200') });
  await accountant.call(customerQuotes.issue, { id });
}
