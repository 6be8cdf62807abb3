import { pageUnder, recordType } from '../platform/record-type';

export const goodsReceipt = recordType({
  name: 'goods-receipt',
  label: 'Goods receipt',
  service: 'inventory',
  page: pageUnder('inventory/goods-receipts'),
  permission: 'stock.read',
  search: true,
  expiries: [],
  imports: [],
  actions: ['posted', 'reversed'],
  tags: ['GoodsReceipt'],
  numberSeries: { GRN: 'Goods receipts' },
  permissions: {
    'goods-receipt.post': {
      allows: 'Receive goods, and return them to vendors',
      roles: ['storekeeper', 'maintainer', 'master'],
      alsoSees: ['purchase-order.read', 'stock.read', 'item.read', 'warehouse.read'],
    },
  },
});
