import { type BudgetCheck, commitments, type Input, type Output } from '@fairlead/contracts';
import { type Call, factsFrom, filter, Handles, MONTH, type Select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lookUpRate } from '../purchase-orders/exchange-rate';
import { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { ACCOUNT, FREIGHT_TO_COME, GOODS_TO_COME, ofTheLine } from '../reports/spend.report';
import { checkBudget } from './budget-check';

type Commitments = typeof commitments;

const OF_A_PART = `po.id AS order_id, po.work_order_id, po.vessel_asset_id, po.division_id, po.payment_terms_days, line.account_id,
  item.category, line.stocked, po.status = 'pending' AND NOT po.amending AS waiting,
  greatest(coalesce(line.expected_on, po.expected_on), CAST(:today AS date)) AS date`;

const OPEN_LINES = `
  FROM purchase_orders AS po ${ACCOUNT} JOIN purchase_order_lines AS line ON line.document_id = po.id
  LEFT JOIN item_categories AS item ON item.id = line.item_id
  WHERE (po.status IN ('pending', 'approved', 'partly-received') OR po.status = 'received' AND account.id IS NULL)`;

/** What Spend shows as still to come, with the orders that wait for approval. Freight goes where the first line goes. */
const TO_COME = `
  SELECT ${OF_A_PART}, line.tax_rate, ${GOODS_TO_COME} AS amount, ${ofTheLine('ahead')} AS billed_ahead ${OPEN_LINES}
  UNION ALL
  SELECT ${OF_A_PART}, po.freight_tax_rate, ${FREIGHT_TO_COME}, 0 ${OPEN_LINES} AND line.position = 0 AND po.freight > 0`;

/** Billing has just taken in its own news. What it booked must not count as still to come as well. */
async function toCome(call: Call): Promise<Select> {
  await call.catchUpBriefly(['order-accounts', 'item-categories']);
  return factsFrom(call, TO_COME, { today: call.today });
}

@Controller()
export class CommitmentHandlers {
  @Handles(commitments.ofOrder)
  async ofOrder({ id }: Input<Commitments['ofOrder']>, call: Call): Promise<BudgetCheck> {
    const order = await call.get(PurchaseOrderEntity, id);
    return checkBudget(call, order, order.exchangeRate ?? (await lookUpRate(order.currency, call)));
  }

  @Handles(commitments.toCome)
  async toCome(input: Input<Commitments['toCome']>, call: Call): Promise<Output<Commitments['toCome']>> {
    const facts = await toCome(call);
    filter(facts, {
      'vessel_asset_id = :value': input.vesselAssetId,
      'division_id = :value': input.divisionId,
      'order_id <> :value': input.exceptOrderId,
    });
    return facts
      .select(['account_id AS "accountId"', 'category', 'stocked', 'waiting', 'vessel_asset_id AS "vesselAssetId"'])
      .addSelect(['division_id AS "divisionId"', 'CASE WHEN NOT stocked THEN work_order_id END AS "workOrderId"'])
      .addSelect(['min(date) AS date', 'sum(amount + billed_ahead) AS amount'])
      .groupBy(`1, 2, 3, 4, 5, 6, 7, ${MONTH}`)
      .having('sum(amount + billed_ahead) <> 0')
      .getRawMany();
  }

  @Handles(commitments.toPay)
  async toPay({ termsDays }: Input<Commitments['toPay']>, call: Call): Promise<Output<Commitments['toPay']>> {
    return (await toCome(call))
      .where('NOT waiting')
      .select([
        'date + coalesce(payment_terms_days, :termsDays) AS date',
        'sum(amount * (100 + tax_rate) / 100) AS amount',
      ])
      .setParameters({ termsDays })
      .groupBy('1')
      .getRawMany();
  }
}
