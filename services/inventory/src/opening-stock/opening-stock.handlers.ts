import {
  type Input,
  openingStock,
  openingStockImport,
  type Page,
  reaches,
  type StockDocument,
  type StockDocumentRow,
} from '@fairlead/contracts';
import {
  assertOwnDivision,
  type BatchOf,
  type Call,
  CodeIndex,
  Handles,
  type ImportCounts,
  Imports,
  lookUpDivision,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ItemEntity, itemsOn } from '../items/item.entity';
import { Ledger } from '../ledger/ledger';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { WarehouseEntity, warehouseInReach } from '../warehouses/warehouse.entity';
import { OpeningLineEntity, OpeningStockEntity } from './opening-stock.entity';

@Controller()
export class OpeningStockHandlers {
  @Handles(openingStock.post, lookUpDivision)
  async post(input: Input<typeof openingStock.post>, work: UnitOfWork): Promise<StockDocument> {
    const warehouse = usable(await warehouseInReach(work, input.warehouseId), 'warehouse', 'warehouseId');
    const opening = new OpeningStockEntity().begin(work, { ...input, warehouse });

    const items = await itemsOn(work, input.lines);
    const lines = input.lines.map(({ itemId, quantity, unitCost }, index) => {
      const item = usable(items.get(itemId), 'item', `lines.${index}.itemId`);
      return Object.assign(new OpeningLineEntity().of(quantity, item), { unitCost });
    });

    const ledger = await Ledger.lockFor(work, opening, lines);
    lines.forEach((line, index) => open(ledger, opening, line, `lines.${index}.itemId`));
    return showPosted(await ledger.post(opening));
  }

  /** Posts one document for each warehouse in the batch. */
  @Imports(openingStockImport)
  async import(batch: BatchOf<typeof openingStockImport>, work: UnitOfWork): Promise<ImportCounts> {
    const date = work.dateUpToToday(batch.options.date);
    const items = await CodeIndex.load(work, ItemEntity, batch.column('itemCode'));
    const allWarehouses = await work.db.find(WarehouseEntity);
    const warehouses = new CodeIndex(allWarehouses.filter((each) => reaches(work.caller, each.describe())));

    const places = batch.rowValues.flatMap(({ warehouseCode, itemCode }) => {
      const [warehouseId, itemId] = [warehouses.get(warehouseCode)?.id, items.get(itemCode)?.id];
      return warehouseId && itemId ? [{ warehouseId, itemId }] : [];
    });
    const ledger = await Ledger.lock(work, places);

    const openings = new Map<WarehouseEntity, OpeningStockEntity>();
    const accepted = await batch.accept(({ warehouseCode, itemCode, quantity, unitCost }, row) => {
      const warehouse = warehouses.usable(warehouseCode, 'warehouse', 'warehouseCode');
      const item = items.usable(itemCode, 'item', 'itemCode');
      assertOwnDivision(work.caller, warehouse.divisionId, 'warehouseCode');
      batch.assertFirst(row, `${warehouse.id} ${item.id}`, 'itemCode');

      const opening = openings.get(warehouse) ?? new OpeningStockEntity().begin(work, { warehouse, date });
      open(ledger, opening, Object.assign(new OpeningLineEntity().of(quantity, item), { unitCost }), 'itemCode');
      openings.set(warehouse, opening);
    });

    for (const opening of openings.values()) await ledger.post(opening);
    return { created: accepted.length, updated: 0 };
  }

  @Handles(openingStock.list)
  list(input: Input<typeof openingStock.list>, call: Call): Promise<Page<StockDocumentRow>> {
    return listPosted(call, call.db.createQueryBuilder(OpeningStockEntity, 'document'), input);
  }

  @Handles(openingStock.get)
  async get({ id }: Input<typeof openingStock.get>, call: Call): Promise<StockDocument> {
    return showPosted(await call.get(OpeningStockEntity, id));
  }
}

function open(ledger: Ledger, opening: OpeningStockEntity, line: OpeningLineEntity, field: string): void {
  const { itemId, itemCode, unitCost } = line;
  if (opening.lines.some((earlier) => earlier.itemId === itemId)) {
    throw refused('repeated-line', `${itemCode} is on two lines. Make them one.`, field);
  }
  if (ledger.hasMoved({ warehouseId: opening.warehouseId, itemId })) {
    const detail = `${itemCode} has already moved in ${opening.warehouseName}, so it can't be given opening stock there.`;
    throw refused('already-moved', `${detail} Leave it out.`, field);
  }
  ledger.takeIn(opening, line, unitCost);
}
