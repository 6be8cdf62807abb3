import type { RecordDescription } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { type Context, loadWhere, RecordEntity, refused, select } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { QuoteRequestEntity, RequestLineEntity } from './quote-request.entity';

/** There is exactly one. */
@Entity('quote_rule')
export class QuoteRuleEntity extends RecordEntity {
  @Column('numeric', { nullable: true }) above: string | null = null;
  @Column('integer') quotes!: number;
  @Column('boolean') waivable!: boolean;

  appliesTo(amount: string): boolean {
    return this.above !== null && decimal(amount).greaterThan(this.above);
  }

  /** Refuses a purchase with too few quotes, or gives the reason that it goes ahead on. Null if it needs none. */
  waiverFor(amount: string, quoteCount: number, reason: string | null | undefined, field: string): string | null {
    if (!this.appliesTo(amount) || quoteCount >= this.quotes) return null;
    if (this.waivable && reason) return reason;
    const rule = `A purchase above ${this.above ?? ''} needs ${this.quotes} quotes, and this has ${quoteCount || 'none'}.`;
    if (this.waivable) throw refused('quotes-or-reason-required', `${rule} Get them, or say why not.`, field);
    throw refused('quotes-required', `${rule} Get them with a request for quotes.`);
  }

  describe(): RecordDescription<'quote-rule'> {
    return { type: 'quote-rule', label: 'Rule for quotes', divisionIds: null };
  }
}

export async function quoteRuleOf({ db }: Context): Promise<QuoteRuleEntity> {
  return (await loadWhere(db, QuoteRuleEntity))[0] as QuoteRuleEntity;
}

export function netInBase({ net, exchangeRate }: Pick<PurchaseOrderEntity, 'net' | 'exchangeRate'>): string {
  return plain(decimal(net).times(exchangeRate ?? '1'));
}

/** Quotes stand behind an order for as long as it buys, from the vendor that won, no more than they were asked for. */
async function quotesBehind({ db }: Context, order: PurchaseOrderEntity): Promise<number> {
  const { sourcing, vendorId, lines } = order;
  if (!sourcing?.requestId) return 0;
  const won = await select(db, RequestLineEntity, {
    documentId: sourcing.requestId,
    awardedVendorId: vendorId,
  }).getMany();
  const isAsAwarded = lines.every(({ id, itemId, quantity, factor }) =>
    won.some(
      (line) =>
        line.orderLineId === id &&
        order.meets(line.itemId, itemId) &&
        decimal(quantity).times(factor).lte(line.quantity),
    ),
  );
  return isAsAwarded
    ? (await select(db, QuoteRequestEntity, { id: sourcing.requestId }).getOneOrFail()).quotedCount
    : 0;
}

/** Refuses an order that has too few quotes, or gives the reason that it goes ahead on. */
export async function waiverOf(
  context: Context,
  order: PurchaseOrderEntity,
  reason: string | null | undefined,
  field: string,
): Promise<string | null> {
  const [rule, amount] = [await quoteRuleOf(context), netInBase(order)];
  return rule.appliesTo(amount) ? rule.waiverFor(amount, await quotesBehind(context, order), reason, field) : null;
}
