import { decimal, plain, sum } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
import type { OrderHistory } from './order-history';
import type { Standing } from './order-match';

/**
 * Keeps what budgets must know of an order's goods: the share of each account, and whose store they went to. The
 * journal has them as stock alone. An order for the shore, on the usual account, needs no rows.
 */
export async function keepOrderGoods(
  { db }: UnitOfWork,
  orders: readonly { history: OrderHistory; standing: Standing }[],
): Promise<void> {
  const rows = orders.flatMap(({ history: { id, deliveries }, standing }) => {
    const [receipt] = deliveries;
    const stocked = deliveries.flatMap(({ lines }) => lines.flatMap(({ terms }) => (terms?.stocked ? terms : [])));
    const accounts = new Map(stocked.map(({ orderLineId, accountId }) => [orderLineId, accountId ?? null]));
    const [aboard, forAsset] = [receipt?.vesselAssetId, receipt?.purpose?.assetId];
    if (!aboard && !forAsset && ![...accounts.values()].some(Boolean)) return [];

    const costs = [...accounts.keys()].map((lineId) =>
      decimal(standing.booked[lineId]?.cost ?? '0').clamp(0, Infinity),
    );
    const weights = sum(costs).isZero() ? costs.map(() => decimal('1')) : costs;
    const shareOf = (count: number): string =>
      plain(sum(weights.slice(0, count)).dividedBy(sum(weights)).toDecimalPlaces(16));
    return [...accounts.values()].map((accountId, at) => ({
      purchase_order_id: id,
      account_id: accountId,
      share_from: shareOf(at),
      share_to: shareOf(at + 1),
      aboard_id: aboard,
      for_asset_id: forAsset,
    }));
  });
  if (rows.length === 0) return;
  await db.query('DELETE FROM order_goods WHERE purchase_order_id = ANY($1)', [
    rows.map((row) => row.purchase_order_id),
  ]);
  await db.query('INSERT INTO order_goods SELECT * FROM json_populate_recordset(NULL::order_goods, $1)', [
    JSON.stringify(rows),
  ]);
}
