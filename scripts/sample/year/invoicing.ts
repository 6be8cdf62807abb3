import { billingRuns, contracts, type Invoice, invoices, journal, payments } from '@fairlead/contracts';
import { Chance } from '../chance';
import { type ChartererCode, charterers } from '../facts/charterers';
import { VAT_RATE } from '../facts/company';
import { type CustomerCode, customers } from '../facts/parties';
import type { Ids, Sample } from '../sample';

/** By then the last logs of the month before are approved. */
const INVOICING_DAY = 6;

function collect({ accountant, diary }: Sample, invoice: Invoice, days: number, amount = invoice.total): void {
  diary.after(days, 'afternoon', () =>
    accountant.call(payments.post, {
      customerId: invoice.customerId,
      amount,
      reference: invoice.number,
      allocations: [{ invoiceId: invoice.id, amount }],
    }),
  );
}

async function issueAndCollect(sample: Sample, id: string, code: CustomerCode): Promise<void> {
  const days = customers[code].daysToPay + new Chance('paying', code, sample.diary.day).between(-4, 6);
  collect(sample, await sample.accountant.call(invoices.issue, { id }), days);
}

async function invoiceLastMonth(sample: Sample, contract: Ids): Promise<void> {
  const { accountant, diary } = sample;
  const through = diary.date(diary.day - diary.time(diary.day).day);

  for (const code of Object.keys(charterers) as ChartererCode[]) {
    const { charges } = await accountant.call(invoices.unbilled, { id: contract(code), through });
    if (charges.length === 0) continue;
    const { id } = await accountant.call(invoices.fromWork, { contractId: contract(code), through });
    await issueAndCollect(sample, id, code);
  }
  const { invoiceIds } = await accountant.call(billingRuns.run, {});
  for (const id of invoiceIds) await issueAndCollect(sample, id, 'MARINA');
}

/** Towage off contract, for an owner who disputes one bill and pays half of the other. */
function planCasualWork(sample: Sample): void {
  const { accountant, diary, ids } = sample;
  const bill = async (vessel: string, description: string, hours: string): Promise<Invoice> => {
    const { id } = await accountant.call(invoices.create, {
      customerId: ids.customer('COASTER'),
      assetId: ids.asset(vessel),
      taxExemption: 'Services to a seagoing vessel',
      lines: [
        { description, quantity: hours, unit: 'h', unitPrice: '780' },
        { description: 'Use of the towing gear', quantity: '1', unitPrice: '1200' },
      ],
    });
    return accountant.call(invoices.issue, { id });
  };

  diary.on(diary.workday(-135), 'morning', async () => {
    const { id, lines } = await bill('WHI', 'Tow of a coaster with a disabled engine', '26');
    const gear = lines.slice(1).map((line) => ({ lineId: line.id }));
    diary.after(20, 'morning', () =>
      accountant.call(invoices.credit, { id, reason: 'Her own gear was used', lines: gear }),
    );
  });
  diary.on(diary.workday(-52), 'morning', async () => {
    collect(sample, await bill('AVO', 'Refloating assistance', '14'), 35, '6000');
  });
}

async function enterStandingContracts({ accountant, diary, ids }: Sample): Promise<void> {
  await accountant.call(contracts.create, {
    title: 'Upkeep of moorings and buoys',
    customerId: ids.customer('MARINA'),
    divisionId: ids.division('CIV'),
    taxRate: VAT_RATE,
    startsOn: diary.date(diary.monthly(INVOICING_DAY)[0]),
    rates: [{ kind: 'recurring', name: 'Monthly retainer', price: '4250', per: 'month' }],
  });
  await accountant.call(contracts.create, {
    title: 'Supply of lubricants',
    vendorId: ids.vendor('SLICK'),
    endsOn: diary.date(110),
    noticeDays: 90,
  });
}

export async function planInvoicing(sample: Sample, contract: Ids): Promise<void> {
  const { accountant, diary } = sample;
  await enterStandingContracts(sample);
  for (const day of diary.monthly(INVOICING_DAY)) {
    diary.on(diary.workday(day), 'afternoon', () => invoiceLastMonth(sample, contract));
  }
  for (const day of diary.monthly(12).filter((_, month) => month % 3 === 1)) {
    const through = diary.date(day - 12);
    diary.on(diary.workday(day), 'evening', () => accountant.call(journal.export, { through }));
  }
  planCasualWork(sample);
}
