import { assign, select, type UnitOfWork } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import type { PeriodLock } from '../books/period-lock';
import { debitAndCredit, restate, type RestatedLine } from '../books/restate';
import { usualAccountsFor } from '../chart/usual-accounts';
import { CopiedWorkOrderEntity } from './copied-work-order.entity';
import { WorkOrderBillingEntity } from './work-order-billing.entity';

type Billed = Pick<WorkOrderBillingEntity, 'id' | 'services' | 'billedOutside'>;

/** A bill that is void, or is credited in full, replaces nothing. */
const BILLED = `
  SELECT work.id,
         (SELECT trim_scale(coalesce(sum(amount), 0)) FROM postings WHERE work_order_id = work.id AND cost_kind = 'services') AS services,
         CASE WHEN EXISTS (
           SELECT FROM vendor_bills AS bill
           WHERE work_order_id = work.id AND credit_for_id IS NULL AND open_since IS NOT NULL
             AND total IS DISTINCT FROM (SELECT sum(total) FROM vendor_bills WHERE credit_for_id = bill.id)
         ) THEN (
           SELECT trim_scale(coalesce(sum(amount), 0)) FROM postings
           WHERE work_order_id = work.id AND cost_kind = 'outside' AND source_id IS NULL
         ) END AS "billedOutside"
  FROM unnest(CAST($1 AS uuid[])) AS work (id)`;

/** Wages and vendors' bills are booked by themselves, so these lines only put a cost where it belongs. */
function linesOf(record: CopiedWorkOrderEntity, isBilled: boolean, accountId: string | null): RestatedLine[] {
  const { id, number, date, assetId, labour, outside, divisionId, vesselAssetId } = record;
  const document = { documentId: id, documentNumber: number, documentKey: `work-order/${id}` as const };
  const heading = { ...document, divisionId, vesselAssetId, sourceId: id, kind: 'work-order', date };
  const [forIt, allocated] = [{ assetId, workOrderId: id, costId: id }, { account: 'costs-allocated' } as const];
  return [
    ...debitAndCredit(
      heading,
      labour,
      { ...forIt, account: 'labour', costKind: 'labour', description: 'Labour' },
      allocated,
    ),
    ...debitAndCredit(
      heading,
      isBilled ? '0' : outside,
      { ...forIt, account: 'expenses', accountId, costKind: 'outside', description: 'Outside costs, as typed' },
      allocated,
    ),
  ];
}

async function tellAssets(work: UnitOfWork, billed: readonly Billed[]): Promise<void> {
  const ids = billed.map(({ id }) => id);
  const told = await work.lockByIds(WorkOrderBillingEntity, ids);
  const records = billed.flatMap((sums) => {
    const record = told.find(({ id }) => id === sums.id);
    const hasNews = record !== undefined || sums.services !== '0' || sums.billedOutside !== null;
    return hasNews ? assign(record ?? new WorkOrderBillingEntity(), sums) : [];
  });
  await work.saveAll(records, 'costed');
}

/** After a work order, or a bill or a receipt for it, has changed. Lock any orders before this. */
export async function restateWorkOrders(
  work: UnitOfWork,
  lock: PeriodLock,
  named: readonly (string | null | undefined)[],
): Promise<void> {
  const ids = [...new Set(named.flatMap((id) => id ?? []))];
  if (ids.length === 0) return;
  await work.lockEach('work order', ids);
  const billed = await work.db.query<Billed[]>(BILLED, [ids]);
  const records = await select(work.db, CopiedWorkOrderEntity, { id: Any(ids) }).getMany();
  const replaced = new Set(billed.filter(({ billedOutside }) => billedOutside !== null).map(({ id }) => id));
  const usualFor = await usualAccountsFor(
    work,
    records.flatMap(({ id, outside }) => (Number(outside) === 0 ? [] : { workOrderId: id })),
  );
  await restate(
    work,
    lock,
    ids,
    records.flatMap((record) => linesOf(record, replaced.has(record.id), usualFor({ workOrderId: record.id }))),
  );
  await tellAssets(work, billed);
}
