import type { Input, items, Pack } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assertFitsUnit, assign, conflict, refused, select, type UnitOfWork, usable } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import type { CopiedMaster } from '../copied-masters/copied-masters';
import { MovementEntity } from '../ledger/movement.entity';
import type { UnitEntity } from '../units/unit.entity';
import { ItemEntity } from './item.entity';

export type Details = Omit<Input<typeof items.update>, 'id' | 'version' | 'unitId' | 'preferredVendorId' | 'packs'>;

/** The categories and barcodes in use, as far as some new details could meet them. */
export class Catalogue {
  private constructor(
    private readonly categories: Map<string, string>,
    private readonly barcodes: Map<string, { id: string; code: string }>,
  ) {}

  static async load({ db }: UnitOfWork, rows: readonly Details[]): Promise<Catalogue> {
    const categories = await db.query<{ category: string }[]>(
      `SELECT (SELECT category FROM items WHERE lower(category) = wanted LIMIT 1)
       FROM unnest($1::text[]) AS wanted WHERE EXISTS (SELECT FROM items WHERE lower(category) = wanted)`,
      [[...new Set(rows.flatMap(({ category }) => category?.toLowerCase() ?? []))]],
    );
    const barcodes = await select(db, ItemEntity, { barcode: Any(rows.flatMap(({ barcode }) => barcode ?? [])) })
      .select(['record.id', 'record.code', 'record.barcode'])
      .getMany();
    return new Catalogue(
      new Map(categories.map(({ category }) => [category.toLowerCase(), category])),
      new Map(barcodes.map((item) => [item.barcode as string, item])),
    );
  }

  /** A category keeps its first spelling, so that Filters and filters are one. */
  spell(category: string): string {
    const known = this.categories.get(category.toLowerCase()) ?? category;
    this.categories.set(category.toLowerCase(), known);
    return known;
  }

  claimBarcode(barcode: string, item: ItemEntity): void {
    const owner = this.barcodes.get(barcode) ?? item;
    if (owner.id !== item.id) throw conflict('duplicate-barcode', `${owner.code} has this barcode already.`, 'barcode');
    this.barcodes.set(barcode, item);
  }
}

/** An empty text is no text. */
const orNull = (text: string | null | undefined): string | null | undefined => (text === '' ? null : text);

export async function setDetails(
  work: UnitOfWork,
  item: ItemEntity,
  details: Details,
  catalogue: Catalogue,
): Promise<void> {
  const { kind = item.kind, tracking = item.tracking, category, barcode, reorderLevel, receiptTolerance } = details;
  if (kind !== item.kind && (await hasMoved(work, item))) {
    throw refused('kind-locked', `${item.code} has moved in stock, so it stays a stock item. Add a new item.`, 'kind');
  }
  if (tracking !== item.tracking && (await hasMoved(work, item))) {
    throw refused('tracking-locked', `${item.code} has moved, so its tracking is fixed. Add a new item.`, 'tracking');
  }
  if (kind === 'service' && tracking !== 'none') {
    throw refused('not-stocked', 'A service has no lots or serial numbers. Choose no tracking.', 'tracking');
  }
  if (barcode) catalogue.claimBarcode(barcode, item);

  assign(item, {
    kind,
    tracking,
    category: category ? catalogue.spell(category) : orNull(category),
    makerPartNumber: orNull(details.makerPartNumber),
    barcode: orNull(barcode),
    leadDays: details.leadDays,
    reorderLevel: reorderLevel && plain(reorderLevel),
    receiptTolerance: receiptTolerance && plain(receiptTolerance),
  });
}

export async function setUnit(
  work: UnitOfWork,
  item: ItemEntity,
  found: UnitEntity | null | undefined,
  field: string,
): Promise<void> {
  if (found && found.id === item.unitId) return;

  const unit = usable(found, 'unit', field);
  if (await hasMoved(work, item)) {
    const detail = `${item.code} has moved in ${item.unitCode}, so its unit is fixed. Add a new item in ${unit.code}.`;
    throw refused('unit-locked', detail, field);
  }
  if (item.packs.length > 0) {
    throw refused('has-packs', `The pack sizes of ${item.code} are in ${item.unitCode}. Remove them first.`, field);
  }
  assign(item, { unitId: unit.id, unitCode: unit.code });
}

export function packOf(stockUnit: UnitEntity, unit: UnitEntity, quantity: string, fields: [string, string]): Pack {
  if (unit.id === stockUnit.id) {
    throw refused('pack-is-stock-unit', `It is stocked in ${unit.code}. Choose another unit for the pack.`, fields[0]);
  }
  assertFitsUnit(quantity, { unitCode: stockUnit.code, decimals: stockUnit.decimals }, fields[1]);
  return { unitId: unit.id, quantity: plain(quantity) };
}

export function setPreferredVendor(item: ItemEntity, vendor: CopiedMaster | null, field: string): void {
  if (vendor && vendor.id !== item.preferredVendorId) usable(vendor, 'vendor', field);
  item.preferredVendorId = vendor?.id ?? null;
  item.preferredVendorCode = vendor?.code ?? null;
  item.preferredVendorName = vendor?.name ?? null;
}

/** An import has not locked the item, so this does: it must not move before the answer is acted on. */
async function hasMoved({ db }: UnitOfWork, { id, version }: ItemEntity): Promise<boolean> {
  if (version === 0) return false;
  if (await select(db, MovementEntity, { itemId: id }).getExists()) return true;
  await select(db, ItemEntity, { id }).setLock('pessimistic_write').getOne();
  return select(db, MovementEntity, { itemId: id }).getExists();
}
