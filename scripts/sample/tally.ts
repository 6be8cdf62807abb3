import type { StockItem } from './facts/catalogue';

export interface Lot {
  item: StockItem;
  quantity: number;
}

/** The free stock of each store, kept beside the ledger so that no story takes what is not there. */
export class Tally {
  private readonly quantities = new Map<string, number>();

  of(store: string, item: StockItem): number {
    return this.quantities.get(`${store} ${item.code}`) ?? 0;
  }

  add(store: string, lots: Lot[]): void {
    for (const { item, quantity } of lots)
      this.quantities.set(`${store} ${item.code}`, this.of(store, item) + quantity);
  }

  /** Takes as much of each as there is. */
  take(store: string, wanted: Lot[]): Lot[] {
    const taken = wanted
      .map(({ item, quantity }) => ({ item, quantity: Math.min(quantity, this.of(store, item)) }))
      .filter(({ quantity }) => quantity > 0);
    this.add(
      store,
      taken.map(({ item, quantity }) => ({ item, quantity: -quantity })),
    );
    return taken;
  }
}

export function linesOf(itemId: (code: string) => string, lots: Lot[]): { itemId: string; quantity: string }[] {
  return lots.map(({ item, quantity }) => ({ itemId: itemId(item.code), quantity: String(quantity) }));
}
