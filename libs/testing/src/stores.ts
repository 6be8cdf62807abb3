import {
  type Item,
  items,
  type Lot,
  lots,
  openingStock,
  type Sent,
  type StockDocument,
  type StockTransfer,
  stockTransfers,
  type Warehouse,
} from '@fairlead/contracts';
import type { Company, Member } from './company';

interface Place {
  item: Item;
  warehouse: Warehouse;
}

/** Short ways to set up stock, and to move it between warehouses. */
export class Stores {
  constructor(
    private readonly given: Company,
    private readonly storekeeper: Member,
  ) {}

  /** A new item with these details, in a new warehouse. */
  async place(details: Omit<Sent<typeof items.update>, 'id'>): Promise<Place> {
    const { item, warehouse } = await this.given.place();
    return { item: await this.storekeeper.call(items.update, { ...details, id: item.id }), warehouse };
  }

  async stocked(quantity: string, unitCost: string, date?: string): Promise<Place> {
    const place = await this.given.place();
    await this.storekeeper.opens(place, quantity, unitCost, date);
    return place;
  }

  /** The same item in a new warehouse. */
  async elsewhere({ item }: Place): Promise<Place> {
    return { item, warehouse: await this.given.warehouse() };
  }

  /** Opens each lot, given as its number, expiry and quantity, at a cost of 2. */
  opensLots({ item, warehouse }: Place, given: [string, string | null, string][]): Promise<StockDocument> {
    const lines = given.map(([lotNumber, expiresOn, quantity]) => ({ lotNumber, expiresOn, quantity }));
    return this.storekeeper.call(openingStock.post, {
      warehouseId: warehouse.id,
      lines: lines.map((line) => ({ ...line, itemId: item.id, unitCost: '2' })),
    });
  }

  transfers(
    from: Place,
    to: Place,
    quantity: string,
    terms: { inTransit?: true; date?: string } = {},
  ): Promise<StockTransfer> {
    return this.storekeeper.call(stockTransfers.post, {
      fromWarehouseId: from.warehouse.id,
      toWarehouseId: to.warehouse.id,
      lines: [{ itemId: from.item.id, quantity }],
      ...terms,
    });
  }

  /** What is on hand of each lot, by its number. */
  async lotsAt({ item, warehouse }: Place): Promise<Record<string, string>> {
    const rows = (await this.storekeeper.all(lots.list, { itemId: item.id, warehouseId: warehouse.id })) as Lot[];
    return Object.fromEntries(rows.map(({ number, onHand }) => [number, onHand]));
  }
}
