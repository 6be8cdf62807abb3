import {
  type Customer,
  customers,
  type Invoice,
  invoices,
  type Payment,
  payments,
  type Sent,
} from '@fairlead/contracts';
import type { Member } from './company';

type InvoiceTerms = Partial<Sent<typeof invoices.create>>;
type PaymentTerms = Partial<Sent<typeof payments.post>>;

let made = 0;

/** An accountant's daily jobs. */
export class Accounts {
  constructor(readonly by: Member) {}

  customer(particulars: Partial<Sent<typeof customers.create>> = {}): Promise<Customer> {
    made += 1;
    return this.by.call(customers.create, { code: `C${made}`, name: `Customer ${made}`, ...particulars });
  }

  /** One line at that price, for a new customer unless one is given. */
  async drafts(unitPrice: string, terms: InvoiceTerms = {}): Promise<Invoice> {
    const { customerId = (await this.customer()).id, lines = [{ description: 'Towage', quantity: '1', unitPrice }] } =
      terms;
    return this.by.call(invoices.create, { ...terms, customerId, lines });
  }

  async issues(unitPrice: string, terms: InvoiceTerms = {}): Promise<Invoice> {
    return this.by.call(invoices.issue, { id: (await this.drafts(unitPrice, terms)).id });
  }

  /** All of the amount goes to the invoice. */
  receives({ id, customerId }: Invoice, amount: string, terms: PaymentTerms = {}): Promise<Payment> {
    return this.by.call(payments.post, { customerId, amount, allocations: [{ invoiceId: id, amount }], ...terms });
  }

  reads({ id }: { id: string }): Promise<Invoice> {
    return this.by.call(invoices.get, { id });
  }
}
