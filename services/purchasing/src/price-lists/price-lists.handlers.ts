import {
  type CatalogueItem,
  holds,
  type Input,
  isLimited,
  ordering,
  type Output,
  type Page,
  type PriceList,
  type PriceListDraft,
  type PriceListRow,
  priceLists,
} from '@fairlead/contracts';
import { toPrice } from '@fairlead/money';
import {
  assertCompanyWide,
  assertInOrder,
  assign,
  type Call,
  codeAndNameAt,
  conflict,
  type Context,
  filter,
  Handles,
  known,
  loadByIds,
  paginate,
  refused,
  search,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemIdsOf } from '../prices/purchase-price.entity';
import { VendorEntity } from '../vendors/vendor.entity';
import { AgreedPriceEntity, agreedPrices, IN_FORCE_ON, PriceListEntity } from './price-list.entity';

type Lists = typeof priceLists;
type Price = Pick<PriceListDraft['lines'][number], 'unitPrice' | 'leadDays'>;

function showList(list: PriceListEntity, { caller, today }: Context): PriceList {
  const isOver = list.validTo !== null && list.validTo < today;
  const status = isOver ? 'expired' : list.validFrom > today ? 'upcoming' : 'in-force';
  const mayChange = holds(caller, 'purchase-order.write') && !isLimited(caller);
  return { ...list, status, actions: mayChange ? ['edit', 'remove'] : [] };
}

export function setListHeading(
  work: UnitOfWork,
  list: PriceListEntity,
  vendor: VendorEntity,
  { name, currency, validFrom, validTo }: Partial<PriceListDraft>,
): void {
  assertCompanyWide(work.caller, 'change what is agreed with a vendor');
  if (list.version === 0)
    assign(list, { validFrom: work.today, currency: vendor.currency ?? work.caller.company.baseCurrency });
  assign(list, { name, currency, validFrom, validTo, vendorId: vendor.id, vendorName: vendor.name });
  if (list.validTo) assertInOrder({ from: list.validFrom, to: list.validTo }, 'validTo');
}

/** The list's line for an item, at this price. */
export function agreedLine(
  list: PriceListEntity,
  item: CatalogueItem,
  { unitPrice, leadDays }: Price,
): AgreedPriceEntity {
  const line = list.lines.find(({ itemId }) => itemId === item.id) ?? new AgreedPriceEntity();
  const goods = { itemId: item.id, itemCode: item.code, itemName: item.name, unitCode: item.unitCode };
  return assign(line, { ...goods, unitPrice: toPrice(unitPrice, list.currency), leadDays });
}

export function assertListedOnce(itemIds: readonly string[], field: string): void {
  const at = itemIds.findIndex((itemId, index) => itemIds.indexOf(itemId) < index);
  if (at >= 0)
    throw refused('repeated-line', 'This item is on the list twice. Keep one price.', `lines.${at}.${field}`);
}

function lookUpItems({ lines = [] }: Partial<PriceListDraft>, call: Call): Promise<CatalogueItem[]> {
  return call.ask(ordering.itemsById, { ids: itemIdsOf(lines) });
}

async function saveList(
  work: UnitOfWork,
  list: PriceListEntity,
  changes: Partial<PriceListDraft>,
  items: CatalogueItem[],
): Promise<PriceList> {
  const [vendor] = await loadByIds(work.db, VendorEntity, [changes.vendorId ?? list.vendorId]);
  setListHeading(work, list, known(vendor, 'vendor', 'vendorId'), changes);
  if (changes.lines) {
    assertListedOnce(
      changes.lines.map(({ itemId }) => itemId),
      'itemId',
    );
    list.lines = changes.lines.map(({ itemId, unitPrice, leadDays = null }, at) => {
      const item = known(
        items.find(({ id }) => id === itemId),
        'item',
        `lines.${at}.itemId`,
      );
      return agreedLine(list, item, { unitPrice, leadDays });
    });
  }
  await work.save(list).catch((error: unknown) => {
    if (!violates(error, 'price_lists_name')) throw error;
    throw conflict('duplicate-name', `Another price list is named ${list.name}. Add the vendor or the year.`, 'name');
  });
  return showList(list, work);
}

@Controller()
export class PriceListHandlers {
  @Handles(priceLists.list)
  list(input: Input<Lists['list']>, call: Call): Promise<Page<PriceListRow>> {
    const query = call.db.createQueryBuilder(PriceListEntity, 'list');
    search(query, input.q, ['list.name', codeAndNameAt('list.vendor_id', 'vendors')]);
    filter(query, {
      'list.vendor_id = :value': input.vendorId,
      [input.inForce ? IN_FORCE_ON : `NOT (${IN_FORCE_ON})`]: input.inForce === undefined ? undefined : call.today,
    });
    return paginate(call, query, input, {
      sorts: { validFrom: 'list.valid_from', name: 'list.name' },
      toRow: (list) => showList(list, call),
    });
  }

  @Handles(priceLists.get)
  async get({ id }: Input<Lists['get']>, call: Call): Promise<PriceList> {
    return showList(await call.get(PriceListEntity, id), call);
  }

  @Handles(priceLists.priceFor)
  async priceFor({ id, itemId, ...given }: Input<Lists['priceFor']>, call: Call): Promise<Output<Lists['priceFor']>> {
    const vendor = await call.get(VendorEntity, id);
    const { date = call.today, currency = vendor.currency ?? call.caller.company.baseCurrency } = given;
    const prices = await agreedPrices(call, itemIdsOf([{ itemId }]), { date, currency, vendorId: id });
    return { price: prices.get(itemId ?? null) ?? null };
  }

  @Handles(priceLists.create, lookUpItems)
  create(draft: PriceListDraft, work: UnitOfWork, items: CatalogueItem[]): Promise<PriceList> {
    return saveList(work, new PriceListEntity(), draft, items);
  }

  @Handles(priceLists.update, lookUpItems)
  async update(changes: Input<Lists['update']>, work: UnitOfWork, items: CatalogueItem[]): Promise<PriceList> {
    return saveList(work, await work.lock(PriceListEntity, changes), changes, items);
  }

  @Handles(priceLists.remove)
  async remove(input: Input<Lists['remove']>, work: UnitOfWork): Promise<Record<string, never>> {
    assertCompanyWide(work.caller, 'change what is agreed with a vendor');
    await work.remove(await work.lock(PriceListEntity, input));
    return {};
  }
}
