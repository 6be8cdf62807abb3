import {
  EXPIRING_WITHIN_DAYS,
  goodsReceipts,
  type Input,
  lots,
  type Placed,
  stock,
  stockCounts,
  stockIssues,
  type StockRow,
  stockSettings,
} from '@fairlead/contracts';
import { type Decimal, plain, sum, toAmount } from '@fairlead/money';
import { daysBetween, FOR_EVER } from '@fairlead/rules';
import type { CopyView } from '../copy/copy-view';
import { keptDocuments, keptList, type Listing, matching, pageOfRows } from '../copy/kept-list';
import { answer, byIds, keptAnswer, KeptPart } from '../copy/kept-part';
import { keptItems } from './purchasing.kept';
import { inHerStores, RECENT } from './warehouses.kept';

const byPlace = {
  item: ({ itemCode }: Placed) => itemCode,
  warehouse: ({ warehouseCode }: Placed) => warehouseCode,
};

const LEVELS: Record<NonNullable<Input<typeof stock.balances>['level']>, (row: StockRow) => boolean> = {
  'in-stock': ({ onHand }) => Number(onHand) > 0,
  low: ({ onHand, reorderLevel }) => reorderLevel !== null && Number(onHand) <= Number(reorderLevel),
  out: ({ onHand }) => Number(onHand) === 0,
  reserved: ({ reserved }) => Number(reserved) > 0,
  'in-transit': ({ inTransit }) => Number(inTransit) > 0,
};

export const keptStockSettings = keptAnswer('stock-settings', stockSettings.get);

export const keptStock = new KeptPart<StockRow>({
  name: 'stock',
  source: stock.balances,
  collect: async (reader) =>
    byIds(await inHerStores(reader, (warehouseId) => reader.list(stock.balances, { warehouseId }))),
  answers: (part) => [
    answer(stock.balances, ({ category, ...input }, copy) => {
      const listing: Listing<typeof stock.balances, StockRow> = {
        searched: ({ itemCode, itemName }) => [itemCode, itemName],
        filters: { level: (row, level) => LEVELS[level](row) },
      };
      const ofCategory = category ? itemIdsOf(category, copy) : undefined;
      const rows = matching(copy.rows(part), input, listing, copy).filter(
        ({ itemId }) => ofCategory?.has(itemId) ?? true,
      );
      const total = (field: 'onHand' | 'reserved' | 'value' | 'inTransitValue'): Decimal =>
        sum(rows.map((row) => row[field]));
      const { baseCurrency } = copy.profile.company;
      return {
        ...pageOfRows(rows, input, {
          ...byPlace,
          onHand: ({ onHand }) => Number(onHand),
          value: ({ value }) => Number(value),
        }),
        totals: {
          onHand: plain(total('onHand')),
          reserved: plain(total('reserved')),
          value: toAmount(total('value'), baseCurrency),
        },
        inTransitValue: toAmount(total('inTransitValue'), baseCurrency),
      };
    }),
  ],
});

export function itemIdsOf(category: string, copy: CopyView): Set<string> {
  const found = copy.rows(keptItems).filter((item) => item.category?.toLowerCase() === category.toLowerCase());
  return new Set(found.map(({ id }) => id));
}

export const keptLots = keptList({
  name: 'lots',
  ...lots,
  // The days left change with each day, and would make every lot travel again.
  collect: async (reader) =>
    (await inHerStores(reader, (warehouseId) => reader.list(lots.list, { warehouseId }))).map((lot) => ({
      ...lot,
      daysLeft: null,
    })),
  present: (lot, { today }) => ({
    ...lot,
    daysLeft: lot.expiresOn === null ? null : daysBetween(today, lot.expiresOn),
  }),
  searched: ({ number, itemCode, itemName }) => [number, itemCode, itemName],
  filters: {
    state: ({ serial, daysLeft }, state) =>
      state === 'serial'
        ? serial
        : daysLeft !== null && (state === 'expired' ? daysLeft < 0 : daysLeft >= 0 && daysLeft <= EXPIRING_WITHIN_DAYS),
  },
  sorts: { ...byPlace, expiry: ({ expiresOn }) => expiresOn ?? FOR_EVER },
});

export const keptCounts = keptDocuments({
  name: 'stock-counts',
  ...stockCounts,
  collect: (reader) =>
    inHerStores(reader, async (warehouseId) => [
      ...(await reader.list(stockCounts.list, { warehouseId, status: 'open' })),
      ...(await reader.list(stockCounts.list, { warehouseId, limit: 3 })),
    ]),
  searched: ({ number, note, warehouseName }) => [number, note, warehouseName],
  hit: ({ number, warehouseName }) => ({ type: 'stock-count', label: number, detail: warehouseName }),
});

export const keptReceipts = keptDocuments({
  name: 'goods-receipts',
  ...goodsReceipts,
  collect: (reader) =>
    inHerStores(reader, (warehouseId) => reader.list(goodsReceipts.list, { warehouseId, limit: RECENT })),
  searched: ({ number, orderNumber, vendorName, deliveryNote, note }) => [
    number,
    orderNumber,
    vendorName,
    deliveryNote,
    note,
  ],
  sorts: { value: ({ value }) => Number(value) },
  hit: ({ number, vendorName }) => ({ type: 'goods-receipt', label: number, detail: vendorName }),
});

export const keptIssues = keptDocuments({
  name: 'stock-issues',
  ...stockIssues,
  collect: (reader) =>
    inHerStores(reader, (warehouseId) => reader.list(stockIssues.list, { warehouseId, limit: RECENT })),
  searched: ({ number, assetName, note }) => [number, assetName, note],
  sorts: { value: ({ value }) => Number(value) },
  hit: ({ number, assetName }) => ({ type: 'stock-issue', label: number, detail: assetName }),
});
