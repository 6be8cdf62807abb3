import { conflict, type UnitOfWork } from '@fairlead/service-kit';
import { MATCH_ENTRY } from '../bill-matches/charges';
import { RECHARGES } from '../earnings/costs-to-recharge';
import type { BillEntity } from './bill.entity';

export const HAS_THE_NUMBER = "lower(replace(vendor_number, ' ', '')) = lower(replace($2, ' ', ''))";

/** A yearly bill for the same sum may have the same number again, a few weeks early or late. */
const DAYS_TO_NEXT_YEAR = 300;

/** A vendor may start their numbers again each year. In another year, only the same total soon after is a duplicate. */
export async function twinOf(
  work: UnitOfWork,
  {
    partyId,
    vendorNumber,
    isDebt,
    date,
    total,
  }: Pick<BillEntity, 'partyId' | 'vendorNumber' | 'isDebt' | 'date' | 'total'>,
): Promise<{ id: string; date: string } | undefined> {
  await work.lockEach('vendor numbers', [partyId]);
  const [twin] = await work.db.query<{ id: string; date: string }[]>(
    `SELECT id, date FROM vendor_bills
     WHERE party_id = $1 AND ${HAS_THE_NUMBER} AND (credit_for_id IS NULL) = $3 AND status <> 'void'
       AND (extract(year FROM date) = extract(year FROM CAST($4 AS date))
            OR (total = $5 AND abs(date - CAST($4 AS date)) < ${DAYS_TO_NEXT_YEAR}))`,
    [partyId, vendorNumber, isDebt, date, total],
  );
  return twin;
}

export async function assertNoDuplicate(work: UnitOfWork, bill: BillEntity): Promise<void> {
  const twin = await twinOf(work, bill);
  if (!twin) return;
  const detail = `${bill.vendorNumber} of ${bill.partyName} has been entered already, dated ${twin.date}. Check that it is no duplicate.`;
  throw conflict('duplicate-vendor-number', detail, 'vendorNumber');
}

/**
 * A bill that is entered in place of a void or credited one is the same cost, so the customer is recharged only for
 * the difference. Whatever was mistyped, the two share their job, and their number, their sum, or their vendor and
 * wording. If the customer has had all of the first one back, the new one starts afresh.
 */
export async function costIdFor(
  work: UnitOfWork,
  { id, jobId, partyId, vendorNumber, net, lines }: BillEntity,
): Promise<string> {
  if (!jobId) return id;
  await work.lockEach('bills of a job', [jobId]);
  const [replaced] = await work.db.query<{ costId: string }[]>(
    `SELECT cost_id AS "costId" FROM vendor_bills AS bill
     WHERE job_id = $4 AND credit_for_id IS NULL
       AND (${HAS_THE_NUMBER} OR net = $3 OR party_id = $1 AND EXISTS (
         SELECT FROM vendor_bill_lines WHERE document_id = bill.id AND position = 0 AND lower(description) = lower($5)))
       AND (SELECT sum(charged) FROM (${RECHARGES}) AS recharge WHERE cost_id = bill.cost_id) > 0
       AND (SELECT sum(amount) FROM postings WHERE job_id = $4 AND cost_id = bill.cost_id AND kind <> '${MATCH_ENTRY}') = 0
     ORDER BY ${HAS_THE_NUMBER} DESC, net = $3 DESC, party_id = $1 DESC, updated_at DESC LIMIT 1`,
    [partyId, vendorNumber, net, jobId, lines[0]?.description],
  );
  return replaced?.costId ?? id;
}
