import type { Charge, InvoiceOrigin } from '@fairlead/contracts';
import { lineNet, sum, toAmount } from '@fairlead/money';
import { assign, type UnitOfWork, usable } from '@fairlead/service-kit';
import type { ContractEntity } from '../contracts/contract.entity';
import { knownCustomer } from '../customers/customer.entity';
import { type DraftBasis, InvoiceEntity, InvoiceLineEntity } from '../invoices/invoice.entity';
import type { Earning } from '../pricing/earning';
import { readSettings } from '../settings/billing-settings.entity';
import { markBilled } from './billed-sources';

export type InvoiceTerms = Pick<ContractEntity, 'currency' | 'taxRate' | 'taxCategory' | 'taxExemption'>;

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

/** The lines for some earnings. Where they are all for one job, so are the lump sums that are no other vessel's. */
export function earnedLines(
  { currency, taxRate }: InvoiceTerms,
  earnings: readonly Earning[],
): Pick<InvoiceEntity, 'lines' | 'logs' | 'jobId' | 'jobNumber'> {
  const onJobs = earnings.filter(({ jobId }) => jobId);
  const onlyJob = onJobs.every(({ jobId }) => jobId === onJobs[0]?.jobId) ? onJobs[0] : undefined;
  const lines = earnings.flatMap((earning) => {
    const { log, assetId, assetName } = earning;
    const isOfOnlyJob = onlyJob && (!assetId || onJobs.some((other) => other.assetId === assetId));
    const { jobId, jobNumber } = isOfOnlyJob ? onlyJob : earning;
    return earning.lines.map(({ charge, ...line }) => {
      const priced = new InvoiceLineEntity().price({ ...line, taxRate }, currency);
      const earnedBy = { assetId: line.assetId ?? assetId, assetName: line.assetName ?? assetName };
      return assign(priced, { charge, logId: log?.logId, jobId, jobNumber, ...earnedBy, net: priced.amount });
    });
  });
  const logs = earnings.flatMap(({ log }) => log ?? []);
  return { lines, logs, jobId: onlyJob?.jobId ?? null, jobNumber: onlyJob?.jobNumber ?? null };
}

/** Saves a draft on a locked contract's terms. */
export async function draftEarned(
  work: UnitOfWork,
  contract: ContractEntity,
  earnings: readonly Earning[],
  { origin, date, basis }: { origin: InvoiceOrigin; date: string; basis?: DraftBasis },
): Promise<InvoiceEntity> {
  const { currency, divisionId, divisionName, customerReference, taxCategory, taxExemption } = contract;
  const customer = usable(await knownCustomer(work, contract.customerId ?? ''), 'customer', 'contractId');
  const earned = earnedLines(contract, earnings);

  const invoice = assign(new InvoiceEntity(), {
    ...earned,
    origin,
    basis,
    currency,
    divisionId,
    divisionName,
    customerReference,
    taxCategory,
    taxExemption,
    partyId: customer.id,
    partyName: customer.name,
    contractId: contract.id,
    contractNumber: contract.number,
    termsDays: contract.paymentTermsDays ?? customer.paymentTermsDays ?? (await readSettings(work)).paymentTermsDays,
    claim: earned.logs.length > 0 ? 'asked' : null,
  });
  invoice.dateOn(date);
  await markBilled(work, await work.save(invoice.addUp()), earnings);
  return invoice;
}
