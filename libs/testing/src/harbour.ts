import {
  type Customer,
  dispatch,
  harbourCharges,
  type Invoice,
  invoices,
  type Job,
  type Operation,
  type Sent,
  Tap,
  type Tariff,
  tariffs,
  type Vessel,
  customers,
} from '@fairlead/contracts';
import type { Company } from './company';

type Given<Op extends Operation> = Partial<Sent<Op>>;

/** Short ways to make tariffs and harbour jobs. */
export class Harbour {
  private static made = 0;

  constructor(private readonly given: Pick<Company, 'admin'>) {}

  /** 420 for the first hour and 210 for each further half hour, up to 5,000 GT. */
  tariff(terms: Given<typeof tariffs.create> = {}): Promise<Tariff> {
    const number = ++Harbour.made;
    return this.given.admin.call(tariffs.create, {
      ...{ code: `TOW${number}`, name: `Towage ${number}`, firstMinutes: 60, furtherMinutes: 30 },
      bands: [{ upTo: '5000', first: '420', further: '210' }],
      ...terms,
    });
  }

  agent(particulars: Given<typeof customers.create> = {}): Promise<Customer> {
    const number = ++Harbour.made;
    return this.given.admin.call(customers.create, { code: `AGT${number}`, name: `Agency ${number}`, ...particulars });
  }

  /** With a new agent and a new tariff unless they are given, and with these boats assigned. */
  async order(boats: readonly Vessel[], order: Given<typeof dispatch.order> = {}): Promise<Job> {
    const { admin } = this.given;
    let job = await admin.call(dispatch.order, {
      ...{ shipName: 'Nordic Star', grossTonnage: '3000', from: 'Roads', to: 'Berth 4', boats: boats.length || 1 },
      ...order,
      customerId: order.customerId ?? (await this.agent()).id,
      tariffId: order.tariffId === undefined ? (await this.tariff()).id : order.tariffId,
    });
    for (const { assetId } of boats) job = await admin.call(dispatch.assign, { id: job.id, assetId });
    return job;
  }

  /** Taps a boat through a job from its ordered time. She is ten minutes getting there, and five coming back. */
  async run({ id, harbour }: Job, { assetId }: Vessel, minutes = 40): Promise<void> {
    const after = [0, 10, minutes - 5, minutes];
    for (const [index, tap] of Tap.options.entries()) {
      const at = new Date(Date.parse(harbour?.startsAt ?? '') + (after[index] ?? 0) * 60_000).toISOString();
      await this.given.admin.call(dispatch.tap, { id, assetId, tap, at });
    }
  }

  /** The drafts for its payers. */
  async invoice({ id }: Job): Promise<Invoice[]> {
    const { admin } = this.given;
    const { invoiceIds } = await admin.call(harbourCharges.invoice, { id });
    return Promise.all(invoiceIds.map((each) => admin.call(invoices.get, { id: each })));
  }
}
