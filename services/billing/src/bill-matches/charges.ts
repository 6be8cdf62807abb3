import type { PaysFor } from '@fairlead/contracts';
import { minorUnitOf, plain, sum } from '@fairlead/money';
import { idOf, type UnitOfWork } from '@fairlead/service-kit';

/** A line of a bill that has no order, or of an order for services. Amounts are in the base currency. */
export interface Charge {
  costId: string;
  date: string;
  vendorName: string;
  /** As the bill says. Null leaves it to the wording and the figures. */
  paysFor: PaysFor | null;
  description: string;
  quantity: string;
  unit: string | null;
  /** The asset that it names, or else its job's one vessel. */
  assetId: string | null;
  jobId: string | null;
  isOrdered: boolean;
  billed: string;
  /** Less credit notes. */
  amount: string;
}

/** The kind of the journal entries that take a matched charge off its bill. */
export const MATCH_ENTRY = 'bill-match';

const onBills = (condition: string): string => `
  SELECT bill.cost_id AS "costId", bill.date, bill.party_name AS "vendorName", bill.pays_for AS "paysFor",
         line.description, line.quantity, line.unit, bill.job_id AS "jobId", false AS "isOrdered",
         CASE WHEN bill.follows_job THEN job.vessel_id ELSE bill.asset_id END AS "assetId",
         round(line.net * bill.exchange_rate, $1) AS billed, round((line.net - credited.net) * bill.exchange_rate, $1) AS amount
  FROM vendor_bills AS bill
  JOIN vendor_bill_lines AS line ON line.document_id = bill.id
  LEFT JOIN copied_jobs AS job ON job.id = bill.job_id,
  LATERAL (
    SELECT coalesce(sum(credit.net), 0) AS net FROM vendor_bills AS note JOIN vendor_bill_lines AS credit ON credit.document_id = note.id
    WHERE note.credit_for_id = bill.id AND credit.credited_line_id = line.id
  ) AS credited
  WHERE bill.open_since IS NOT NULL AND bill.credit_for_id IS NULL AND bill.orders = '[]' AND bill.work_order_id IS NULL
    AND (${condition})
  ORDER BY bill.date, bill.id, line.position`;

/** An ordered service counts as billed, or else as received. */
const onOrders = (condition: string): string => `
  SELECT cost.*, named.description, CAST(NULL AS text) AS unit, true AS "isOrdered", line.value ->> 'quantity' AS quantity,
         line.value ->> 'cost' AS billed, line.value ->> 'cost' AS amount,
         (SELECT min(pays_for) FROM vendor_bill_lines AS billed JOIN vendor_bills AS bill ON bill.id = document_id
          WHERE purchase_order_id = account.id AND CAST(order_line_id AS text) = line.key AND status <> 'void') AS "paysFor"
  FROM (
    SELECT cost_id AS "costId", min(date) AS date, min(party_name) AS "vendorName", ${idOf('job_id')} AS "jobId",
           ${idOf('coalesce(asset_id, (SELECT vessel_id FROM copied_jobs WHERE id = job_id))')} AS "assetId"
    FROM postings WHERE cost_kind = 'services' AND kind <> '${MATCH_ENTRY}' AND (${condition})
    GROUP BY cost_id HAVING count(work_order_id) = 0
  ) AS cost
  JOIN order_accounts AS account ON account.id = cost."costId",
  jsonb_each(account.booked) AS line,
  LATERAL (
    SELECT terms ->> 'itemName' AS description FROM deliveries, jsonb_to_recordset(lines) AS received (terms jsonb)
    WHERE purchase_order_id = account.id AND terms ->> 'orderLineId' = line.key AND terms ->> 'stocked' = 'false'
    UNION ALL
    SELECT description FROM vendor_bill_lines
    WHERE purchase_order_id = account.id AND CAST(order_line_id AS text) = line.key AND stock_value IS NULL
    LIMIT 1
  ) AS named
  ORDER BY cost.date, cost."costId", line.key`;

/** A bill that says what it is for is one charge, with its fees and its deductions. */
function together(lines: readonly Charge[]): Charge[] {
  const charges = new Map<Charge | string, Charge>();
  for (const line of lines) {
    const key = line.paysFor && !line.isOrdered ? line.costId : line;
    const first = charges.get(key);
    const both = (field: 'billed' | 'amount' | 'quantity'): string => plain(sum([first?.[field] ?? '0', line[field]]));
    const description = [first?.description, line.description].filter(Boolean).join(', ');
    const sums = { billed: both('billed'), amount: both('amount'), quantity: both('quantity') };
    charges.set(key, { ...(first ?? line), ...sums, description });
  }
  return [...charges.values()].filter(({ amount, paysFor }) => Number(amount) > 0 && paysFor !== 'other');
}

/** The condition is on a `bill` and its `line`, and numbers its parameters from $2. */
export async function chargesOnBills(
  { db }: UnitOfWork,
  currency: string,
  condition: string,
  parameters: unknown[],
): Promise<Charge[]> {
  return together(await db.query<Charge[]>(onBills(condition), [minorUnitOf(currency), ...parameters]));
}

export async function chargesForAsset(work: UnitOfWork, currency: string, assetId: string): Promise<Charge[]> {
  const isHers = (id: string): string =>
    `asset_id = ${id} OR job_id = ANY(ARRAY(SELECT id FROM copied_jobs WHERE vessel_id = ${id}))`;
  const billed = await chargesOnBills(
    work,
    currency,
    `bill.id IN (SELECT id FROM vendor_bills WHERE ${isHers('$2')})`,
    [assetId],
  );
  const ordered = together(await work.db.query<Charge[]>(onOrders(isHers('$1')), [assetId]));
  return [...billed, ...ordered].filter((charge) => charge.assetId === assetId);
}
