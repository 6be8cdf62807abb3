import type { Charge, InvoiceOrigin } from '@fairlead/contracts';
import { lineNet, sum, toAmount } from '@fairlead/money';
import { assign, type UnitOfWork } from '@fairlead/service-kit';
import type { ContractEntity } from '../contracts/contract.entity';
import { knownCustomer } from '../customers/customer.entity';
import { InvoiceEntity, InvoiceLineEntity } from '../invoices/invoice.entity';
import type { Earning } from '../pricing/earning';
import { readSettings } from '../settings/billing-settings.entity';
import { markBilled } from './billed-sources';

export function showCharges(earnings: readonly Earning[], currency: string): Charge[] {
  return earnings.flatMap(({ source, span, date, lines, log, jobId = null, jobNumber = null }) =>
    lines.map((line, at) => ({
      ...line,
      id: [source, span?.from, at > 0 && at].filter(Boolean).join(' '),
      net: lineNet(line, currency),
      date,
      jobId,
      jobNumber,
      logId: log?.logId ?? null,
    })),
  );
}

export function netOf(charges: readonly Charge[], currency: string): string {
  return toAmount(sum(charges.map(({ net }) => net)), currency);
}

/** Saves a draft on a locked contract's terms. Where it is all for one job, its lump sums are that job's too. */
export async function draftEarned(
  work: UnitOfWork,
  contract: ContractEntity,
  earnings: readonly Earning[],
  { origin, date }: { origin: InvoiceOrigin; date: string },
): Promise<InvoiceEntity> {
  const { currency, taxRate, divisionId, divisionName, customerReference } = contract;
  const customer = await knownCustomer(work, contract.customerId ?? '');
  const jobs = new Map(
    earnings.flatMap(({ jobId, jobNumber }) => (jobId ? [[jobId, { jobId, jobNumber }] as const] : [])),
  );
  const [onlyJob] = jobs.size === 1 ? jobs.values() : [];
  const logs = earnings.flatMap(({ log }) => log ?? []);

  const invoice = assign(new InvoiceEntity(), {
    origin,
    currency,
    divisionId,
    divisionName,
    customerReference,
    ...onlyJob,
    partyId: customer.id,
    partyName: customer.name,
    contractId: contract.id,
    contractNumber: contract.number,
    termsDays: contract.paymentTermsDays ?? customer.paymentTermsDays ?? (await readSettings(work)).paymentTermsDays,
    logs,
    claim: logs.length > 0 ? 'asked' : null,
    lines: earnings.flatMap(
      ({ lines, log, jobId = onlyJob?.jobId, jobNumber = onlyJob?.jobNumber, assetId, assetName }) =>
        lines.map(({ charge, ...line }) => {
          const priced = new InvoiceLineEntity().price({ ...line, taxRate }, currency);
          return assign(priced, { charge, logId: log?.logId, jobId, jobNumber, assetId, assetName });
        }),
    ),
  });
  invoice.dateOn(date);
  await markBilled(work, await work.save(invoice.addUp()), earnings);
  return invoice;
}
