import { openingStockImport } from '@fairlead/contracts';
import {
  agrees,
  type BatchOf,
  type Call,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type ImportCounts,
  Imports,
  type Outcome,
  type RowOf,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Ledger } from '../ledger/ledger';
import { keyOf, type Place } from '../ledger/placed-record.entity';
import { PlacesByCode } from '../ledger/places-by-code';
import type { WarehouseEntity } from '../warehouses/warehouse.entity';
import { OpeningLineEntity, OpeningStockEntity } from './opening-stock.entity';
import { unmovedCheck } from './unmoved';

type Kind = typeof openingStockImport;
type Opened = StoredRow<Kind> & Place;

/** The opening stock that has not been reversed, with a row for each lot. */
const OPENED = `
  SELECT opening.division_id, opening.vessel_asset_id, opening.warehouse_id AS "warehouseId", line.item_id AS "itemId",
    warehouse.code AS "warehouseCode", item.code AS "itemCode", line.unit_cost AS "unitCost",
    coalesce(lot.quantity, line.quantity) AS quantity, lot.number AS "lotNumber", lot."expiresOn"
  FROM opening_stock AS opening
  JOIN opening_stock_lines AS line ON line.document_id = opening.id
  JOIN warehouses AS warehouse ON warehouse.id = opening.warehouse_id
  JOIN items AS item ON item.id = line.item_id
  LEFT JOIN jsonb_to_recordset(line.lots) AS lot (number text, "expiresOn" date, quantity numeric) ON true
  WHERE opening.reversal IS NULL`;

function lotKeyOf(place: Place, lotNumber: string | null | undefined): string {
  return `${keyOf(place)} ${lotNumber?.toLowerCase() ?? ''}`;
}

async function openedAmong({ db }: UnitOfWork, places: Place[]): Promise<Map<string, Opened>> {
  const rows = await db.query<Opened[]>(`${OPENED} AND line.item_id = ANY($1)`, [places.map(({ itemId }) => itemId)]);
  return new Map(rows.map((row) => [lotKeyOf(row, row.lotNumber), row]));
}

@Controller()
export class OpeningStockImportHandlers {
  /** Posts one document for each warehouse in the batch. */
  @Imports(openingStockImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const date = work.dateUpToToday(batch.options.date);
    const places = await PlacesByCode.load(work, batch.rowValues);
    const opened = await openedAmong(work, places.known);
    const isAsOpened = (row: RowOf<Kind>, place: Place): boolean => {
      const earlier = opened.get(lotKeyOf(place, row.lotNumber));
      return earlier !== undefined && agrees(openingStockImport, row, earlier);
    };
    // Stock that was opened already is in use, and is not kept from those who are working with it.
    const fresh = batch.rowValues.flatMap((row) => {
      const place = places.find(row);
      return place && !isAsOpened(row, place) ? place : [];
    });
    const ledger = await Ledger.lock(work, fresh);
    ledger.assertOpenOn(date);
    const assertUnmoved = await unmovedCheck(work, ledger, fresh);

    const openings = new Map<WarehouseEntity, OpeningStockEntity>();
    const outcomes = await batch.accept((row, number): Outcome => {
      const place = places.placeOf(row);
      batch.assertFirst(number, lotKeyOf(place, row.lotNumber), 'itemCode');
      if (isAsOpened(row, place)) return 'skipped';

      const { warehouse, item } = places.usable(row);
      assertUnmoved(place, 'itemCode');
      const opening = openings.get(warehouse) ?? new OpeningStockEntity().begin(work, { warehouse, date });
      const line = new OpeningLineEntity().from(row, item, 'quantity').costing(row.unitCost, opening.currency);
      ledger.takeIn(opening, line, 'quantity');
      openings.set(warehouse, opening);
      return 'created';
    });

    for (const opening of openings.values()) await ledger.post(opening);
    return countsOf(outcomes);
  }

  @Exports(openingStockImport)
  export(call: Call): StoredRows<Kind> {
    const rows = factsFrom(call, OPENED).select('*').orderBy('"warehouseCode", "itemCode", "lotNumber"');
    withinReach(rows, call.caller, 'fact');
    return fetchInBatches(call, rows);
  }
}
