import {
  type CriticalShortage,
  type Input,
  type Output,
  spareStock,
  type SpareSupply,
  spareSupply,
} from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { type Call, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { agreedPrices } from '../price-lists/price-list.entity';
import { onOrder } from './on-order';

const REQUESTED = `
  SELECT req.warehouse_id || ' ' || line.item_id AS place, trim_scale(sum(line.quantity - line.dropped_quantity - supplied.quantity)) AS quantity
  FROM requisitions AS req
  JOIN requisition_lines AS line ON line.document_id = req.id,
  LATERAL (
    SELECT coalesce(sum(coming + delivered), 0) AS quantity
    FROM jsonb_to_recordset(req.supplies -> CAST(line.id AS text)) AS supply (coming numeric, delivered numeric)
  ) AS supplied
  WHERE req.status = 'open' AND line.status = 'open' AND line.item_id = ANY($1)
  GROUP BY req.warehouse_id, line.item_id`;

type Coming = (
  warehouseIds: readonly string[],
  itemIds: readonly string[],
) => Pick<SpareSupply, 'onOrder' | 'requested'>;

async function comingOf(call: Call, all: readonly string[]): Promise<Coming> {
  const orderedOf = await onOrder(call, all);
  const rows = await call.db.query<{ place: string; quantity: string }[]>(REQUESTED, [all]);
  const requested = new Map(rows.map(({ place, quantity }) => [place, quantity]));
  return (warehouseIds, itemIds) => {
    const total = (of: (warehouseId: string, itemId: string) => string): string =>
      plain(sum(warehouseIds.flatMap((warehouseId) => itemIds.map((itemId) => of(warehouseId, itemId)))));
    return {
      onOrder: total(orderedOf),
      requested: total((warehouseId, itemId) => requested.get(`${warehouseId} ${itemId}`) ?? '0'),
    };
  };
}

@Controller()
export class SpareSupplyQueries {
  @Handles(spareSupply.of)
  async of({ itemIds, warehouseIds }: Input<typeof spareSupply.of>, call: Call): Promise<SpareSupply[]> {
    const [coming, agreed] = [await comingOf(call, itemIds), await agreedPrices(call, itemIds, { date: call.today })];
    return itemIds.map((itemId) => ({
      itemId,
      ...coming(warehouseIds, [itemId]),
      leadDays: agreed.get(itemId)?.leadDays ?? null,
    }));
  }

  @Handles(spareSupply.critical)
  async critical(
    { aboardId }: Input<typeof spareSupply.critical>,
    call: Call,
  ): Promise<Output<typeof spareSupply.critical>> {
    const { items, more } = await call.ask(spareStock.criticalShortages, { vesselAssetId: aboardId });
    const idsOf = ({ itemId, successor }: CriticalShortage): string[] =>
      successor ? [itemId, successor.id] : [itemId];
    const coming = await comingOf(call, items.flatMap(idsOf));
    const rows = items.map((shortage) => {
      const { warehouseId, onHand, inTransit, minimum, maximum } = shortage;
      const supply = coming([warehouseId], idsOf(shortage));
      const expected = sum([onHand, inTransit, supply.onOrder, supply.requested]);
      return {
        ...shortage,
        ...supply,
        proposed: expected.gte(minimum) ? '0' : plain(decimal(maximum ?? minimum).minus(expected)),
      };
    });
    return { items: rows, more };
  }
}
