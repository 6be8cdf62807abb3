import type { LineTerms, OrderDraft } from '@fairlead/contracts';
import { decimal, toPrice } from '@fairlead/money';
import { type Context, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { agreedPrices } from '../price-lists/price-list.entity';
import { itemIdsOf, latestPrices } from '../prices/purchase-price.entity';
import { type Drafting, newDraft } from '../purchase-orders/drafts';
import type { OrderLineEntity, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { VendorEntity, vendorToBuyFrom } from '../vendors/vendor.entity';

/** Something to be bought, in the item's stock unit. */
export interface Need extends Pick<LineTerms, 'itemId' | 'description' | 'quantity'> {
  vendorId?: string | null;
}

export interface Raised<Each extends Need> {
  order: PurchaseOrderEntity;
  lines: { need: Each; line: OrderLineEntity }[];
}

/** Each item's preferred vendor, or else one with an agreed price, or else its last. One that can't be bought from today is passed over. */
export async function usualVendors(
  context: Context,
  items: readonly { id: string; preferredVendorId: string | null }[],
): Promise<Map<string | null | undefined, VendorEntity | undefined>> {
  const last = await latestPrices(
    context,
    items.map(({ id }) => id),
  );
  const agreed = await agreedPrices(
    context,
    items.map(({ id }) => id),
    { date: context.today },
  );
  const candidatesFor = ({ id, preferredVendorId }: (typeof items)[number]): string[] =>
    [preferredVendorId, agreed.get(id)?.vendorId, last.get(id)?.vendorId].flatMap((vendorId) => vendorId ?? []);

  const ids = [...new Set(items.flatMap(candidatesFor))];
  const open = await select(context.db, VendorEntity, { id: In(ids), active: true, onHold: false }).getMany();
  const byId = new Map(open.map((vendor) => [vendor.id, vendor]));
  return new Map(items.map((item) => [item.id, candidatesFor(item).flatMap((id) => byId.get(id) ?? [])[0]]));
}

/** At the vendor's agreed prices, or else their last. What they have not sold before, in their present currency, is left at zero. */
async function priced(work: UnitOfWork, vendorId: string, needs: readonly Need[]): Promise<LineTerms[]> {
  const currency = (await vendorToBuyFrom(work, vendorId)).currency ?? work.caller.company.baseCurrency;
  const last = await latestPrices(work, itemIdsOf(needs), {
    'price.vendor_id = :value': vendorId,
    'price.currency = :value': currency,
  });
  const agreed = await agreedPrices(work, itemIdsOf(needs), { date: work.today, vendorId, currency });
  return needs.map(({ itemId = null, description, quantity }) => {
    const price = last.get(itemId);
    const paid = price ? toPrice(decimal(price.netPrice).dividedBy(price.factor), currency) : '0';
    const unitPrice = agreed.get(itemId)?.unitPrice ?? paid;
    return { itemId, description, quantity, unitPrice, taxRate: price?.taxRate };
  });
}

/** One draft for each vendor, all for one warehouse. They have yet to be saved. */
export async function draftsFor<Each extends Need>(
  work: UnitOfWork,
  needs: readonly Each[],
  drafting: Omit<Drafting, 'draft'>,
  heading: Omit<OrderDraft, 'vendorId' | 'lines'>,
): Promise<Raised<Each>[]> {
  const { items } = drafting.catalogue;
  const usual = await usualVendors(work, items);
  const byVendor = new Map<string, Each[]>();
  for (const need of needs) {
    const vendorId = need.vendorId ?? usual.get(need.itemId)?.id;
    if (!vendorId) {
      const name = items.find(({ id }) => id === need.itemId)?.name ?? need.description ?? 'An item';
      throw refused('no-vendor', `${name} has no preferred or earlier vendor to buy from. Choose one.`, 'vendorId');
    }
    byVendor.set(vendorId, [...(byVendor.get(vendorId) ?? []), need]);
  }

  const raised: Raised<Each>[] = [];
  for (const [vendorId, its] of byVendor) {
    const draft = { ...heading, vendorId, lines: await priced(work, vendorId, its) };
    const order = await newDraft(work, { ...drafting, draft });
    raised.push({ order, lines: order.lines.map((line, at) => ({ need: its[at] as Each, line })) });
  }
  return raised;
}
