import {
  currencies,
  customerImport,
  customers as customerOperations,
  exchangeRates,
  vendorImport,
  vendors as vendorOperations,
} from '@fairlead/contracts';
import type { Api, Row } from '../../simulator/api';
import { type Diary, FIRST_DAY } from '../diary';
import { customers, poundOn, vendors } from '../facts/parties';
import { listedIds, type Masters } from '../sample';

function rowOf(code: string, name: string, mailbox: string, isBritish: boolean, index: number): Row {
  return {
    code,
    name,
    email: `${mailbox}@${name.replace(/ .*/, '').toLowerCase()}.example`,
    address: isBritish ? `${index + 2} Fable Wharf, Nowhaven` : `Fictiekade ${20 + 4 * index}, Marram Haven`,
    currency: isBritish ? 'GBP' : undefined,
    paymentTermsDays: 30,
  };
}

export async function enterParties(admin: Api, diary: Diary): Promise<Pick<Masters, 'vendor' | 'customer'>> {
  await admin.call(currencies.create, { code: 'GBP' });
  for (const day of [FIRST_DAY, ...diary.monthly(1)]) {
    await admin.call(exchangeRates.create, { currency: 'GBP', date: diary.date(day), rate: poundOn(day) });
  }

  await admin.import(
    vendorImport,
    Object.entries(vendors).map(([code, vendor], index) =>
      rowOf(code, vendor.name, 'orders', 'british' in vendor, index),
    ),
  );
  await admin.import(
    customerImport,
    Object.entries(customers).map(([code, { name, country }], index) => ({
      ...rowOf(code, name, 'payables', country === 'GB', index + 20),
      country,
    })),
  );
  return {
    vendor: await listedIds(admin, vendorOperations.list),
    customer: await listedIds(admin, customerOperations.list),
  };
}
