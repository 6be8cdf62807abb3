import { assign, type UnitOfWork } from '@fairlead/service-kit';
import { rematchCosts } from '../bill-matches/rematch';
import type { PeriodLock } from '../books/period-lock';
import { debitAndCredit, restate, type RestatedLine } from '../books/restate';
import { companyOf } from '../costs/copies.entities';
import { restateWorkOrders } from '../work-costs/work-costs';
import type { DeliveryEntity } from './delivery.entity';
import { OrderAccountEntity } from './order-account.entity';
import { keepOrderGoods } from './order-goods';
import { type Charge, historiesOf, type OrderHistory } from './order-history';
import { OrderMatch, type Standing } from './order-match';
import { spentOn } from './spend-lines';

/** Receipts, returns and bills take turns on an order, so that each sees those before it. */
export function lockOrders(work: UnitOfWork, ids: readonly string[]): Promise<void> {
  return work.lockEach('order', ids);
}

/** By date. Within a day, a receipt comes before whatever follows from it. */
function inOrder({ deliveries, charges }: OrderHistory): (DeliveryEntity | Charge)[] {
  const standing = charges.filter(({ isVoid }) => !isVoid).sort((a, b) => a.number.localeCompare(b.number));
  return [...deliveries, ...standing].sort((a, b) => a.date.localeCompare(b.date));
}

function hasServices({ deliveries, charges }: OrderHistory): boolean {
  return (
    deliveries.some(({ lines }) => lines.some(({ terms }) => terms?.stocked === false)) ||
    charges.some(({ charged }) =>
      charged.some(({ orderLineId, stockValue }) => orderLineId && Number(stockValue) === 0),
    )
  );
}

function describeServices({ deliveries }: OrderHistory): string {
  const names = deliveries.flatMap(({ lines }) =>
    lines.flatMap(({ terms }) => (terms?.stocked === false ? terms.itemName : [])),
  );
  return [...new Set(names)].slice(0, 3).join(', ');
}

/**
 * A receipt, a return and a bill each post their own value. These lines bring the two accounts of what is received and
 * not billed to where the match says that they should stand after each. For goods, the other side is a price
 * difference. For services it is the cost, which so counts as received until its bill takes its place.
 */
function matchOf(history: OrderHistory, currency: string): { lines: RestatedLine[]; match: OrderMatch } {
  const { id: orderId, deliveries, accrued } = history;
  const match = new OrderMatch(currency);
  const [receipt] = deliveries;
  const service = { ...receipt?.purpose, account: 'expenses', costKind: 'services', costId: orderId } as const;
  const received = describeServices(history);
  let standing = match.notBilled;

  const lines = inOrder(history).flatMap((step) => {
    const { id, date, number, documentKey, vendorId: partyId, vendorName: partyName, divisionId, vesselAssetId } = step;
    const [before, servicesBefore] = [standing, match.servicesByAccount];
    standing = ('charged' in step ? match.charge(step.charged) : match.deliver(id, step.lines)).notBilled;

    const document = { documentId: id, documentNumber: number, documentKey, partyId, partyName };
    const heading = {
      ...document,
      divisionId,
      vesselAssetId,
      date,
      kind: 'order-match',
      sourceId: orderId,
      purchaseOrderId: orderId,
    };
    const goods = standing.goods.minus(before.goods).minus(accrued.get(id) ?? '0');
    const description = 'charged' in step ? `${received}, as booked on receipt` : received;
    const asReceived = { divisionId: receipt?.divisionId, vesselAssetId: receipt?.vesselAssetId };
    return [
      ...debitAndCredit(heading, goods, { account: 'price-differences' }, { account: 'received-not-billed' }),
      ...[...match.servicesByAccount].flatMap(([accountId, services]) =>
        debitAndCredit(
          { ...heading, ...asReceived },
          services.minus(servicesBefore.get(accountId) ?? '0'),
          { ...service, accountId, description },
          { account: 'services-not-billed' },
        ),
      ),
    ];
  });
  return { lines, match };
}

function accountOf(history: OrderHistory, standing: Standing, currency: string): Partial<OrderAccountEntity> {
  const { booked, freight, total, repriced } = standing;
  const all = [...history.deliveries, ...history.charges];
  const bill = history.charges.at(-1);
  return {
    id: history.id,
    currency,
    booked,
    freight,
    total,
    repriced,
    date: inOrder(history).at(-1)?.date ?? bill?.date,
    divisionId: all[0]?.divisionId ?? null,
    bill: bill ? { id: bill.id, number: bill.number } : null,
  };
}

/** After a receipt, a return or a bill on them. `workOrderIds` are those that a bill is for. */
export async function restateOrders(
  work: UnitOfWork,
  lock: PeriodLock,
  named: readonly string[],
  workOrderIds: readonly (string | null)[] = [],
): Promise<void> {
  const ids = [...new Set(named)];
  if (ids.length === 0) return restateWorkOrders(work, lock, workOrderIds);
  const { baseCurrency } = work.callerIfAny?.company ?? (await companyOf(work));
  await lockOrders(work, ids);
  const histories = await historiesOf(work, ids, baseCurrency);
  const matches = histories.map((history) => ({ history, ...matchOf(history, baseCurrency) }));
  await restate(
    work,
    lock,
    ids,
    matches.flatMap(({ lines }) => lines),
  );

  const known = await work.lockByIds(OrderAccountEntity, ids);
  const spent = await spentOn(work, ids);
  const standings = matches.map(({ history, match }) => ({
    history,
    standing: match.standingAt(spent.get(history.id) ?? '0'),
  }));
  await keepOrderGoods(work, standings);
  const accounts = standings.map(({ history, standing }) =>
    assign(
      known.find(({ id }) => id === history.id) ?? new OrderAccountEntity(),
      accountOf(history, standing, baseCurrency),
    ),
  );
  await work.saveAll(accounts, 'matched');
  const receivedFor = histories.map(({ deliveries }) => deliveries[0]?.purpose?.workOrderId);
  await restateWorkOrders(work, lock, [...workOrderIds, ...receivedFor]);
  await rematchCosts(
    { work, lock, currency: baseCurrency },
    histories.filter(hasServices).map(({ id }) => id),
  );
}
