import { company, contracts, customers, jobLogs, jobs } from '@fairlead/contracts';
import { type Company, eventually, type Member, Seafaring, Workshop } from '@fairlead/testing';

export const refusal = (code, status = 422) => ({ code, status });

/** The office of a company on Oslo's clock. Its stories are set in 2025, so they hold on any later day. */
export class Charterer {
  given: Company;
  admin: Member;
  sea: Seafaring;
  shop: Workshop;
  private made = 0;

  async open(given: Company) {
    Object.assign(this, { given, admin: given.admin, sea: new Seafaring(given), shop: new Workshop(given) });
    await given.admin.call(company.update, { timeZone: 'Europe/Oslo' });
    // The gateway keeps a caller, with the company's settings, for a few seconds.
    await eventually(async () => {
      const { startsAt } = await given.admin.call(jobs.timeline, { from: '2025-06-01', to: '2025-06-01' });
      expect(startsAt).toBe('2025-05-31T22:00:00.000Z');
    });
  }

  /** With a new customer, at 12,000 a day unless other rates are given. */
  async contract(rates: object[] = [{ kind: 'day', activity: 'working', price: '12000' }]) {
    const number = ++this.made;
    const { id: customerId } = await this.admin.call(customers.create, {
      code: `C${number}`,
      name: `Client ${number}`,
    });
    return this.admin.call(contracts.create, { title: 'Charter', customerId, startsOn: '2025-01-01', rates });
  }

  /** For June 2025, on a new contract, unless it is said otherwise. */
  async plan(bookings: object[], fields = {}) {
    const contractId = fields.contractId ?? (await this.contract()).id;
    const days = { startsOn: '2025-06-01', endsOn: '2025-06-30' };
    return this.admin.call(jobs.create, { title: 'Towage', contractId, ...days, bookings, ...fields });
  }

  async started(bookings: object[], fields = {}) {
    return this.admin.call(jobs.start, { id: (await this.plan(bookings, fields)).id });
  }

  /** A submitted log of a whole day's work. */
  log(assetId: string, date: string, jobId: string | null, entries = {}, by = this.admin) {
    const activities = [{ to: '24:00', activity: 'working', jobId }];
    return by.call(jobLogs.create, { assetId, date, activities, submit: true, ...entries });
  }

  async approved(...written: Parameters<Charterer['log']>) {
    return this.admin.call(jobLogs.approve, { id: (await this.log(...written)).id });
  }
}
