import type { BillableWork } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { after, type Call, select } from '@fairlead/service-kit';
import { earliest } from '../books/days';
import type { PostingEntity } from '../books/posting.entity';
import { debitAndCredit } from '../books/restate';
import { ContractEntity } from '../contracts/contract.entity';
import { billedThrough } from '../earnings/billed-sources';
import { earnedLines } from '../earnings/earned-invoice';
import { askForWork, priceWork } from '../earnings/unbilled-work';
import { sharesAccruedOn } from '../harbour/accrued-shares';
import type { Share } from '../harbour/shares';
import type { Earning } from '../pricing/earning';
import { priceLumpSums, priceRecurring } from '../pricing/price-charges';
import { priceHire } from '../pricing/price-hire';
import { RateCard } from '../pricing/rate-card';
import { type ClosingMonth, sourceOfStep, turnedBackNextDay, type Workings } from './month-end.entity';

export interface UnbilledWork extends Pick<BillableWork, 'hires' | 'jobs'> {
  contract: ContractEntity;
  earnings: Earning[];
}

/** So that a company with hundreds of contracts does not flood marine. */
const CONTRACTS_AT_ONCE = 8;

/** What each contract has earned up to a day, and no invoice or draft holds. */
export async function unbilledWorkThrough(call: Call, through: string): Promise<UnbilledWork[]> {
  const begun = 'record.customer_id IS NOT NULL AND record.starts_on <= :through';
  const waiting = await select(call.db, ContractEntity, begun, { through })
    .select('record.id')
    .orderBy('record.number')
    .getMany();
  const unbilled: UnbilledWork[] = [];
  const price = async ({ id }: { id: string }): Promise<UnbilledWork> => {
    const [contract, work] = await Promise.all([call.get(ContractEntity, id), askForWork(call, id, { through })]);
    const { earnings } = await priceWork(call, contract, { ...work, countsUnsigned: true }, {});
    return { contract, earnings, hires: work.hires, jobs: work.jobs };
  };
  while (waiting.length > 0) unbilled.push(...(await Promise.all(waiting.splice(0, CONTRACTS_AT_ONCE).map(price))));
  return unbilled;
}

interface Earned extends Partial<Pick<PostingEntity, 'divisionId' | 'jobId' | 'assetId' | 'assetName' | 'accountId'>> {
  /** Null for a harbour job, which is its own document and gives its own number. */
  contractId: string | null;
  contractNumber: string;
  partyName: string;
  currency: string;
  net: string;
}

/** Logs of the month that are on a draft, or on an invoice of a later day. */
const INVOICED_LATER = `
  SELECT contract.id AS "contractId", contract.number AS "contractNumber", contract.party_name AS "partyName",
    contract.division_id AS "divisionId", invoice.currency, line.job_id AS "jobId", line.asset_id AS "assetId",
    line.asset_name AS "assetName", line.account_id AS "accountId", line.net
  FROM invoices AS invoice JOIN contracts AS contract ON contract.id = invoice.contract_id
  JOIN invoice_lines AS line ON line.document_id = invoice.id LEFT JOIN copied_logs AS log ON log.id = line.log_id
  WHERE invoice.credit_for_id IS NULL AND (invoice.status = 'draft' OR invoice.date > $1 AND invoice.status NOT IN ('void', 'credited'))
    AND line.charge IN ('log', 'quantity') AND coalesce(log.date, CAST(invoice.basis ->> 'through' AS date)) <= $1`;

/**
 * Hire, lump sums and recurring charges up to a day, less what was invoiced by then. They are priced from the contract, since
 * a later invoice may run past the day.
 */
async function chargesThrough(call: Call, { contract, hires, jobs }: UnbilledWork, day: string): Promise<Earning[]> {
  const { rates, currency, startsOn, endsOn } = contract;
  const billed = await billedThrough(
    call,
    [...hires, ...rates].map(({ id }) => id),
    day,
  );
  const jobId = jobs.length === 1 ? jobs[0]?.id : undefined;
  const soFar = { rates, currency, startsOn, endsOn: earliest(day, endsOn) };
  return [
    ...priceHire(new RateCard(contract), hires, billed, day).earnings,
    ...priceLumpSums(contract, billed, day).map((lumpSum) => ({ ...lumpSum, jobId })),
    ...priceRecurring(soFar, billed, after(day, { days: 1 })),
  ];
}

/** Each earning is set out by itself, so that its job does not change as the others are invoiced. */
function earnedOn(contract: ContractEntity, earnings: readonly Earning[]): Earned[] {
  const { id: contractId, number: contractNumber, partyName, divisionId, currency } = contract;
  return earnings
    .flatMap((earning) => earnedLines(contract, [earning]).lines)
    .map((line) => ({ ...line, contractId, contractNumber, partyName, divisionId, currency }));
}

function earnedOnShare({ charge, payer, earning }: Share): Earned[] {
  const { id: jobId, number, divisionId, price } = charge;
  const heading = { contractId: null, contractNumber: number, partyName: payer.customerName, divisionId, jobId };
  return earning.lines.map((line) => ({ ...line, ...heading, currency: price?.currency ?? '', net: line.unitPrice }));
}

export async function accrualOf(call: Call, unbilled: readonly UnbilledWork[], month: ClosingMonth): Promise<Workings> {
  const { to: date, books, chart } = month;
  const earned = await call.db.query<Earned[]>(INVOICED_LATER, [date]);
  for (const each of unbilled) {
    const logs = each.earnings.filter(({ log }) => log);
    earned.push(...earnedOn(each.contract, [...logs, ...(await chargesThrough(call, each, date))]));
  }
  earned.push(...(await sharesAccruedOn(call, date)).flatMap(earnedOnShare));
  const rates = new Map<string, string>();
  for (const currency of new Set(earned.map((each) => each.currency))) {
    rates.set(currency, await books.rateOn(call, currency, date));
  }

  const lines = earned.flatMap(({ contractId, contractNumber, partyName, divisionId, currency, net, ...line }) => {
    const { jobId, assetId, assetName, accountId } = line;
    const documentId = contractId ?? jobId ?? '';
    const documentKey = `${contractId ? 'contract' : 'job'}/${documentId}` as const;
    const heading = {
      ...{ documentId, documentNumber: contractNumber, documentKey },
      ...{ date, partyName, divisionId, contractId },
      kind: 'accrual',
      description: 'Work done, not invoiced',
      sourceId: sourceOfStep('accrual', month),
    };
    // The revenue report and a job's margin stay sums of what was invoiced.
    const income = {
      account: 'other',
      accountId: accountId ?? chart.ofRole('revenue').id,
      jobId,
      assetId,
      assetName,
    } as const;
    const amount = toAmount(decimal(net).times(rates.get(currency) ?? '1'), books.baseCurrency);
    return debitAndCredit(heading, amount, { account: 'accrued-income' }, income);
  });
  return { lines: turnedBackNextDay(lines), count: new Set(earned.map(({ contractNumber }) => contractNumber)).size };
}
