import { invoices, payments } from '@fairlead/contracts';
import { sum } from '@fairlead/money';
import { type Company, dateOf, nth, SLICE } from './company';
import { makeAll } from './progress';

const INVOICES_TO_A_PAYMENT = 10;

/** A customer is sent ten invoices, and pays nine of them at once. */
export async function makeInvoices({ accountant, customerIds, divisionIds }: Company): Promise<void> {
  const rounds = SLICE.invoices / INVOICES_TO_A_PAYMENT;
  await makeAll('payments, each for ten invoices', rounds, async (round) => {
    const heading = {
      customerId: nth(customerIds, round),
      divisionId: nth(divisionIds, round),
      date: dateOf(round, rounds),
    };
    const allocations: { invoiceId: string; amount: string }[] = [];
    for (let days = 1; days <= INVOICES_TO_A_PAYMENT; days++) {
      const lines = [
        { description: 'Day rate', quantity: String(days), unitPrice: String(4000 + (round % 997)), taxRate: '21' },
        { description: 'Fuel', quantity: '1250', unitPrice: '0.92' },
      ];
      const { id } = await accountant.call(invoices.create, { ...heading, lines });
      const { total } = await accountant.call(invoices.issue, { id, date: heading.date });
      if (days > 1) allocations.push({ invoiceId: id, amount: total });
    }
    const amount = sum(allocations.map((allocation) => allocation.amount)).toFixed(2);
    await accountant.call(payments.post, { ...heading, amount, allocations });
  });
}
