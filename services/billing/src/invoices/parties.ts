import { company } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';
import { knownCustomer } from '../customers/customer.entity';
import { readSettings } from '../settings/billing-settings.entity';
import type { Parties } from './invoice.entity';

export async function presentParties(call: Call, customerId: string): Promise<Parties> {
  const [us, settings, customer] = await Promise.all([
    call.ask(company.letterhead, {}),
    readSettings(call),
    knownCustomer(call, customerId),
  ]);
  const { country, bankAccount, bic, bankDetails } = settings;
  return {
    seller: { name: us.name, address: us.address, taxNumber: us.taxNumber, country, bankAccount, bic, bankDetails },
    buyer: { name: customer.name, address: customer.address, taxNumber: customer.taxNumber, country: customer.country },
  };
}
