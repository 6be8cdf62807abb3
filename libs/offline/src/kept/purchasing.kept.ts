import { goodsReceipts, type Item, items, purchaseOrders, requisitions } from '@fairlead/contracts';
import { keptDocuments, keptList } from '../copy/kept-list';
import { answer, gather, type KeptPart } from '../copy/kept-part';
import { keptSpares } from './spares.kept';
import { inHerStores, RECENT } from './warehouses.kept';

export const keptOrders = keptDocuments({
  name: 'purchase-orders',
  ...purchaseOrders,
  collect: (reader) =>
    inHerStores(reader, (warehouseId) => reader.list(purchaseOrders.list, { warehouseId, receivable: true })),
  searched: ({ number, vendorName }) => [number, vendorName],
  filters: {
    receivable: ({ status }, receivable) => !receivable || status !== 'received',
    late: ({ dueOn }, late, { today }) => !late || (dueOn ?? today) < today,
    from: ({ date }, from) => date >= from,
    to: ({ date }, to) => date <= to,
  },
  sorts: { vendor: ({ vendorName }) => vendorName, total: ({ total }) => Number(total) },
  hit: ({ number, vendorName }) => ({ type: 'purchase-order', label: number, detail: vendorName }),
  answers: (part) => [
    answer(goodsReceipts.expected, ({ id }, copy) => {
      const items = copy.get(part, id).lines.flatMap(({ itemId }) => (itemId ? copy.get(keptItems, itemId) : []));
      return { tracking: Object.fromEntries(items.map((item) => [item.id, item.tracking])) };
    }),
  ],
});

export const keptRequisitions = keptDocuments({
  name: 'requisitions',
  ...requisitions,
  collect: (reader) =>
    inHerStores(reader, async (warehouseId) => [
      ...(await reader.list(requisitions.list, { warehouseId, status: 'open' })),
      ...(await reader.list(requisitions.list, { warehouseId, limit: RECENT })),
    ]),
  searched: ({ number, summary }) => [number, summary],
  filters: { mine: ({ raisedBy }, mine, { profile }) => !mine || raisedBy.id === profile.id },
  hit: ({ number, summary }) => ({ type: 'requisition', label: number, detail: summary }),
});

/** What her stores hold or have held, what is on its way to them, and her spares. Anything else is asked for in free text. */
export const keptItems: KeptPart<Item> = keptList({
  name: 'items',
  ...items,
  async collect(reader) {
    const stocked = await inHerStores(reader, (warehouseId) => reader.list(items.list, { warehouseId }));
    const orders = await gather(await reader.rows(keptOrders), ({ id }) => reader.one(purchaseOrders.get, { id }));
    const named = new Set(orders.flatMap(({ lines }) => lines.flatMap(({ itemId }) => itemId ?? [])));
    const fitted = (await reader.rows(keptSpares)).flatMap((listed) => listed.items);
    const parts = fitted.flatMap((spare) => [spare, spare.successor ?? spare, ...spare.equivalents]);
    for (const { itemId } of parts) named.add(itemId);
    for (const { id } of stocked) named.delete(id);
    return [...stocked, ...(await gather([...named], (id) => reader.one(items.get, { id })))];
  },
  searched: ({ code, name, category, makerPartNumber, barcode, vendorNumbers }) => [
    code,
    name,
    category,
    makerPartNumber,
    barcode,
    ...vendorNumbers.map(({ number }) => number),
  ],
  hit: ({ code, name, makerPartNumber }) => ({ type: 'item', label: `${code} ${name}`, detail: makerPartNumber }),
  answers: (part) => [
    answer(items.categories, (_input, copy) => {
      const named = copy.rows(part).flatMap(({ active, category }) => (active && category) || []);
      const names = [...new Set(named)].sort();
      return { items: names.map((name) => ({ name, itemCount: named.filter((each) => each === name).length })) };
    }),
  ],
});
