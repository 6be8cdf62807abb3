import { items, units, warehouses } from '@fairlead/contracts';
import { masterHandlers, type ServiceDefinition } from '@fairlead/service-kit';
import { GoodsReceiptEntity, ReceiptLineEntity } from './goods-receipts/goods-receipt.entity';
import { GoodsReceiptHandlers } from './goods-receipts/goods-receipts.handlers';
import { ItemEntity } from './items/item.entity';
import { ItemHandlers } from './items/items.handlers';
import { BalanceEntity } from './ledger/balance.entity';
import { MovementEntity } from './ledger/movement.entity';
import { StockQueries } from './ledger/stock.queries';
import { Inventory1790000000003 } from './migrations/1790000000003-inventory';
import { OpeningLineEntity, OpeningStockEntity } from './opening-stock/opening-stock.entity';
import { OpeningStockHandlers } from './opening-stock/opening-stock.handlers';
import { OrderProgressEntity } from './ordering/order-progress.entity';
import { OrderingHandlers } from './ordering/ordering.handlers';
import { IssueLineEntity, StockIssueEntity } from './stock-issues/stock-issue.entity';
import { StockIssueHandlers } from './stock-issues/stock-issues.handlers';
import { UnitEntity } from './units/unit.entity';
import { UnitHandlers } from './units/units.handlers';
import { DivisionNamesListener } from './warehouses/division-names.listener';
import { WarehouseEntity } from './warehouses/warehouse.entity';
import { WarehouseHandlers, warehouseLimits } from './warehouses/warehouses.handlers';

export const inventory: ServiceDefinition = {
  name: 'inventory',
  entities: [
    UnitEntity,
    ItemEntity,
    WarehouseEntity,
    BalanceEntity,
    MovementEntity,
    OrderProgressEntity,
    GoodsReceiptEntity,
    ReceiptLineEntity,
    OpeningStockEntity,
    OpeningLineEntity,
    StockIssueEntity,
    IssueLineEntity,
  ],
  migrations: [Inventory1790000000003],
  controllers: [
    UnitHandlers,
    masterHandlers(units, UnitEntity),
    ItemHandlers,
    masterHandlers(items, ItemEntity),
    WarehouseHandlers,
    masterHandlers(warehouses, WarehouseEntity, warehouseLimits),
    DivisionNamesListener,
    OrderingHandlers,
    GoodsReceiptHandlers,
    OpeningStockHandlers,
    StockIssueHandlers,
    StockQueries,
  ],
};
