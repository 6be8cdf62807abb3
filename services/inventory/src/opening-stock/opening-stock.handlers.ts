import {
  type Input,
  openingStock,
  openingStockImport,
  type Page,
  type StockDocument,
  type StockDocumentRow,
} from '@fairlead/contracts';
import {
  type BatchOf,
  type Call,
  Handles,
  type ImportCounts,
  Imports,
  lookUpDivision,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemsOn } from '../items/item.entity';
import { Ledger } from '../ledger/ledger';
import { keyOf, type Place } from '../ledger/placed-record.entity';
import { PlacesByCode } from '../ledger/places-by-code';
import { listPosted, showPosted } from '../ledger/stock-documents.queries';
import { reverse } from '../reversals/reverse';
import { type WarehouseEntity, warehouseInReach } from '../warehouses/warehouse.entity';
import { OpeningLineEntity, OpeningStockEntity } from './opening-stock.entity';

/** The places that a piece of work has opened. An item's lots are several lines, and may span an import's batches. */
const opened = new WeakMap<UnitOfWork, Set<string>>();

@Controller()
export class OpeningStockHandlers {
  @Handles(openingStock.post, lookUpDivision)
  async post(input: Input<typeof openingStock.post>, work: UnitOfWork): Promise<StockDocument> {
    const warehouse = usable(await warehouseInReach(work, input.warehouseId), 'warehouse', 'warehouseId');
    const opening = new OpeningStockEntity().begin(work, { ...input, warehouse });

    const items = await itemsOn(work, input.lines);
    const lines = input.lines.map((given, index) => {
      const item = usable(items.get(given.itemId), 'item', `lines.${index}.itemId`);
      return new OpeningLineEntity()
        .from(given, item, `lines.${index}.quantity`)
        .costing(given.unitCost, opening.currency);
    });

    const ledger = await Ledger.lockFor(work, opening, lines);
    lines.forEach((line, index) => {
      const field = `lines.${index}.itemId`;
      if (line.lots.length === 0 && opening.lines.some(({ itemId }) => itemId === line.itemId)) {
        throw refused('repeated-line', `${line.itemCode} is on two lines. Make them one.`, field);
      }
      assertUnmoved(work, ledger, { warehouseId: warehouse.id, itemId: line.itemId }, field);
      ledger.takeIn(opening, line, field);
    });
    return showPosted(await ledger.post(opening), work.caller);
  }

  /** Posts one document for each warehouse in the batch. */
  @Imports(openingStockImport)
  async import(batch: BatchOf<typeof openingStockImport>, work: UnitOfWork): Promise<ImportCounts> {
    const date = work.dateUpToToday(batch.options.date);
    const places = await PlacesByCode.load(work, batch.rowValues);
    const ledger = await Ledger.lock(work, places.known);
    ledger.assertOpenOn(date);

    const openings = new Map<WarehouseEntity, OpeningStockEntity>();
    const accepted = await batch.accept((row, number) => {
      const { warehouse, item } = places.usable(row);
      const place = { warehouseId: warehouse.id, itemId: item.id };
      batch.assertFirst(number, `${keyOf(place)} ${row.lotNumber?.toLowerCase() ?? ''}`, 'itemCode');
      assertUnmoved(work, ledger, place, 'itemCode');

      const opening = openings.get(warehouse) ?? new OpeningStockEntity().begin(work, { warehouse, date });
      const line = new OpeningLineEntity().from(row, item, 'quantity').costing(row.unitCost, opening.currency);
      ledger.takeIn(opening, line, 'quantity');
      openings.set(warehouse, opening);
    });

    for (const opening of openings.values()) await ledger.post(opening);
    return { created: accepted.length, updated: 0 };
  }

  @Handles(openingStock.reverse)
  async reverse(input: Input<typeof openingStock.reverse>, work: UnitOfWork): Promise<StockDocument> {
    const opening = await work.lock(OpeningStockEntity, input);
    await reverse(work, opening, input);
    return showPosted(opening, work.caller);
  }

  @Handles(openingStock.list)
  list(input: Input<typeof openingStock.list>, call: Call): Promise<Page<StockDocumentRow>> {
    return listPosted(call, call.db.createQueryBuilder(OpeningStockEntity, 'document'), input);
  }

  @Handles(openingStock.get)
  async get({ id }: Input<typeof openingStock.get>, call: Call): Promise<StockDocument> {
    return showPosted(await call.get(OpeningStockEntity, id), call.caller);
  }
}

function assertUnmoved(work: UnitOfWork, ledger: Ledger, place: Place, field: string): void {
  const own = opened.get(work) ?? new Set<string>();
  const bin = ledger.binAt(place);
  if (bin.balance.lastMovedOn !== null && !own.has(keyOf(place))) {
    const { itemCode, warehouseName } = bin.place;
    const detail = `${itemCode} has already moved in ${warehouseName}, so it can't be given opening stock there.`;
    throw refused('already-moved', `${detail} Leave it out, and post an adjustment if it is wrong.`, field);
  }
  opened.set(work, own.add(keyOf(place)));
}
