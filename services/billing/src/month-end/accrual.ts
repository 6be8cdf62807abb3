import { decimal, toAmount } from '@fairlead/money';
import { type Call, select } from '@fairlead/service-kit';
import type { PostingEntity } from '../books/posting.entity';
import { debitAndCredit } from '../books/restate';
import { ContractEntity } from '../contracts/contract.entity';
import { earnedLines } from '../earnings/earned-invoice';
import { askForWork, priceWork } from '../earnings/unbilled-work';
import type { Earning } from '../pricing/earning';
import { type ClosingMonth, sourceOfStep, turnedBackNextDay, type Workings } from './month-end.entity';

export interface UnbilledWork {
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
    return { contract, earnings: (await priceWork(call, contract, work, {})).earnings };
  };
  while (waiting.length > 0) unbilled.push(...(await Promise.all(waiting.splice(0, CONTRACTS_AT_ONCE).map(price))));
  return unbilled;
}

interface Earned extends Partial<Pick<PostingEntity, 'divisionId' | 'jobId' | 'assetId' | 'assetName' | 'accountId'>> {
  contractId: string;
  contractNumber: string;
  partyName: string;
  currency: string;
  net: string;
}

/** Work of the month that is on a draft, or on an invoice of a later day. */
const INVOICED_LATER = `
  SELECT contract.id AS "contractId", contract.number AS "contractNumber", contract.party_name AS "partyName",
    contract.division_id AS "divisionId", invoice.currency, line.job_id AS "jobId", line.asset_id AS "assetId",
    line.asset_name AS "assetName", line.account_id AS "accountId", line.net
  FROM invoices AS invoice JOIN contracts AS contract ON contract.id = invoice.contract_id
  JOIN invoice_lines AS line ON line.document_id = invoice.id LEFT JOIN copied_logs AS log ON log.id = line.log_id
  WHERE invoice.credit_for_id IS NULL AND (invoice.status = 'draft' OR invoice.date > $1 AND invoice.status NOT IN ('void', 'credited'))
    AND line.charge IN ('log', 'quantity', 'hire', 'lump-sum') AND coalesce(log.date, CAST(invoice.basis ->> 'through' AS date)) <= $1`;

export async function accrualOf(call: Call, unbilled: readonly UnbilledWork[], month: ClosingMonth): Promise<Workings> {
  const { to: date, books, chart } = month;
  const notInvoiced = unbilled.flatMap(({ contract, earnings }) => {
    const { id: contractId, number: contractNumber, partyName, divisionId, currency } = contract;
    return earnedLines(contract, earnings).lines.map((line) => ({
      ...line,
      contractId,
      contractNumber,
      partyName,
      divisionId,
      currency,
    }));
  });
  const earned: Earned[] = [...notInvoiced, ...(await call.db.query<Earned[]>(INVOICED_LATER, [date]))];
  const rates = new Map<string, string>();
  for (const currency of new Set(earned.map((each) => each.currency))) {
    rates.set(currency, await books.rateOn(call, currency, date));
  }

  const lines = earned.flatMap(({ contractId, contractNumber, partyName, divisionId, currency, net, ...line }) => {
    const { jobId, assetId, assetName, accountId } = line;
    const heading = {
      ...{ documentId: contractId, documentNumber: contractNumber, documentKey: `contract/${contractId}` as const },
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
  return { lines: turnedBackNextDay(lines), count: new Set(earned.map(({ contractId }) => contractId)).size };
}
