import { assetValues, type Input, type Output } from '@fairlead/contracts';
import { after, type Call, filter, Handles, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity } from './asset.entity';
import { bookValue } from './book-value';

type WriteDowns = typeof assetValues.writeDowns;

/** So that an answer fits in one message. */
const PAGE_SIZE = 2000;

const HAS_A_VALUE = `record.purchase_cost > 0 AND coalesce(record.purchased_on, :to) <= :to
  AND coalesce(record.retired_on, :from) >= :from`;

/** What billing depreciates. It has checked that the caller keeps the whole company's books. */
@Controller()
export class WriteDownHandlers {
  @Handles(assetValues.writeDowns)
  async writeDowns({ from, to, after: afterId }: Input<WriteDowns>, call: Call): Promise<Output<WriteDowns>> {
    const query = select(call.db, AssetEntity, HAS_A_VALUE, { from, to }).orderBy('record.id').limit(PAGE_SIZE);
    filter(query, { 'record.id > :value': afterId });
    const found = await query.getMany();

    const items = found.map((asset) => {
      const cost = asset.purchaseCost ?? '0';
      const valueOn = (day: string): string => bookValue(asset, day, call.caller.company.baseCurrency) ?? cost;
      const retiredOn = asset.retiredOn && asset.retiredOn <= to ? asset.retiredOn : null;
      return { ...asset, cost, retiredOn, before: valueOn(after(from, { days: -1 })), after: valueOn(retiredOn ?? to) };
    });
    return {
      items: items.filter((asset) => asset.retiredOn ?? asset.before !== asset.after),
      next: found.length === PAGE_SIZE ? (found.at(-1)?.id ?? null) : null,
    };
  }
}
