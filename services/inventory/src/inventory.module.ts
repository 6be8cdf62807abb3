import { Module } from '@nestjs/common';
import { BilledPricesModule } from './billed-prices/billed-prices.module';
import { CopiedMastersModule } from './copied-masters/copied-masters.module';
import { GoodsReceiptsModule } from './goods-receipts/goods-receipts.module';
import { ItemsModule } from './items/items.module';
import { LedgerModule } from './ledger/ledger.module';
import { LotsModule } from './lots/lots.module';
import { MigrationsModule } from './migrations/migrations.module';
import { OpeningStockModule } from './opening-stock/opening-stock.module';
import { OrderingModule } from './ordering/ordering.module';
import { ReportsModule } from './reports/reports.module';
import { ReservationsModule } from './reservations/reservations.module';
import { ReversalsModule } from './reversals/reversals.module';
import { ScrapModule } from './scrap/scrap.module';
import { SettingsModule } from './settings/settings.module';
import { SparesModule } from './spares/spares.module';
import { StockAdjustmentsModule } from './stock-adjustments/stock-adjustments.module';
import { StockCountsModule } from './stock-counts/stock-counts.module';
import { StockIssuesModule } from './stock-issues/stock-issues.module';
import { StockLevelsModule } from './stock-levels/stock-levels.module';
import { StockTransfersModule } from './stock-transfers/stock-transfers.module';
import { UnitsModule } from './units/units.module';
import { VendorReturnsModule } from './vendor-returns/vendor-returns.module';
import { WarehousesModule } from './warehouses/warehouses.module';
import { WorkOrderPartsModule } from './work-order-parts/work-order-parts.module';

@Module({
  imports: [
    MigrationsModule,
    UnitsModule,
    ItemsModule,
    WarehousesModule,
    CopiedMastersModule,
    SettingsModule,
    StockLevelsModule,
    SparesModule,
    OrderingModule,
    OpeningStockModule,
    GoodsReceiptsModule,
    VendorReturnsModule,
    StockIssuesModule,
    BilledPricesModule,
    StockTransfersModule,
    StockAdjustmentsModule,
    StockCountsModule,
    ReservationsModule,
    WorkOrderPartsModule,
    ReversalsModule,
    LotsModule,
    LedgerModule,
    ReportsModule,
    ScrapModule,
  ],
})
export class InventoryModule {}
