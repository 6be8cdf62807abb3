import { select } from '@fairlead/service-kit';
import { v5 as derivedId } from 'uuid';
import type { Ledger } from '../bill-matches/matches';
import { latest } from '../books/days';
import type { PostingEntity } from '../books/posting.entity';
import { debitAndCredit, restate, type RestatedLine } from '../books/restate';
import { Chart } from '../chart/chart';
import { WHEREABOUTS } from '../costs/cost-lines';
import { overMonths } from '../premiums/spreading';
import { spanInWords } from '../pricing/earning';
import { PLACES } from '../statements/ledger-sums';
import { BillEntity } from './bill.entity';

interface Booked extends Pick<
  PostingEntity,
  'account' | 'accountId' | 'divisionId' | 'vesselAssetId' | 'jobId' | 'date' | 'amount'
> {
  billId: string;
}

/** What stands of each bill, with its credit notes and what was matched to a policy or a log. */
const BOOKED = `
  SELECT bill.id AS "billId", posting.account, posting.account_id AS "accountId", ${PLACES.division} AS "divisionId",
    ${PLACES.vessel} AS "vesselAssetId", posting.job_id AS "jobId", posting.date, sum(posting.amount) AS amount
  FROM vendor_bills AS bill JOIN vendor_bills AS paper ON paper.id = bill.id OR paper.credit_for_id = bill.id
  JOIN postings AS posting ON posting.document_id = paper.id AND posting.account IN ('expenses', 'costs-allocated')
    AND posting.date >= bill.date AND posting.kind <> 'order-match'
  ${WHEREABOUTS.joins}
  WHERE bill.id = ANY($1) AND bill.spread_from IS NOT NULL
  GROUP BY 1, 2, 3, 4, 5, 6, 7 HAVING sum(posting.amount) <> 0`;

const sourceOf = ({ id }: BillEntity): string => derivedId(`spread ${id}`, derivedId.URL);

/** Each cost is set aside on its own day, and comes back month by month. Nothing comes back before that day. */
function linesOf(bill: BillEntity, booked: Booked, chart: Chart, currency: string): RestatedLine[] {
  const { id: documentId, number: documentNumber, partyId, partyName, spreadFrom: from, spreadTo: to } = bill;
  const { divisionId, vesselAssetId, jobId, date, amount } = booked;
  const account = chart.of(booked);
  if (!from || !to || !account.isOfResult) return [];

  const document = {
    documentId,
    documentNumber,
    documentKey: `vendor-bill/${documentId}` as const,
    partyId,
    partyName,
  };
  const heading = {
    ...document,
    sourceId: sourceOf(bill),
    kind: 'spread',
    description: `Spread over ${spanInWords({ from, to })}`,
  };
  const cost = { account: 'other', accountId: account.id, divisionId, vesselAssetId, jobId } as const;
  return [
    ...debitAndCredit({ ...heading, date }, amount, { account: 'prepaid' }, cost),
    ...overMonths(amount, { from, to }, currency).flatMap((month) =>
      debitAndCredit({ ...heading, date: latest(month.from, date) }, month.amount, cost, { account: 'prepaid' }),
    ),
  ];
}

export async function restateSpreads({ work, lock, currency }: Ledger, bills: readonly BillEntity[]): Promise<void> {
  if (bills.length === 0) return;
  await work.lockEach(
    'spread',
    bills.map(({ id }) => id),
  );
  const chart = await Chart.read(work);
  const booked = await work.db.query<Booked[]>(BOOKED, [bills.map(({ id }) => id)]);
  const lines = bills.flatMap((bill) =>
    booked.filter(({ billId }) => billId === bill.id).flatMap((each) => linesOf(bill, each, chart, currency)),
  );
  await restate(work, lock, bills.map(sourceOf), lines);
}

/** After the bills of these costs were booked, credited, voided or matched. */
export async function followSpreads(ledger: Ledger, costIds: readonly string[]): Promise<void> {
  const isSpread = 'record.cost_id = ANY(:costIds) AND record.spread_from IS NOT NULL';
  await restateSpreads(ledger, await select(ledger.work.db, BillEntity, isSpread, { costIds }).getMany());
}
