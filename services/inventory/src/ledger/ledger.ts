import { decimal, lineAmount, plain, sum, toAmount, toPrice } from '@fairlead/money';
import { assign, nextNumber, refused, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { BalanceEntity } from './balance.entity';
import { MovementEntity } from './movement.entity';
import { after, type Change, costOfTaking, effectiveDate } from './moving-average';
import type { StockDocumentEntity, StockLineEntity } from './stock-document.entity';

export interface Place {
  warehouseId: string;
  itemId: string;
}

const keyOf = ({ warehouseId, itemId }: Place): string => `${warehouseId} ${itemId}`;

/** The only way to move stock: lock the balances, take lines in or out, and post their document. */
export class Ledger {
  private unposted: MovementEntity[] = [];

  private constructor(
    private readonly work: UnitOfWork,
    private readonly balances: Map<string, BalanceEntity>,
  ) {}

  /** Creates the balances that are missing. Every posting locks in the same order, so no two wait for each other. */
  static async lock(work: UnitOfWork, places: readonly Place[]): Promise<Ledger> {
    const rows = await work.db.query<BalanceEntity[]>(
      `INSERT INTO balances AS balance (warehouse_id, item_id)
       SELECT DISTINCT * FROM unnest($1::uuid[], $2::uuid[]) ORDER BY 1, 2
       ON CONFLICT (item_id, warehouse_id) DO UPDATE SET on_hand = balance.on_hand
       RETURNING id, warehouse_id AS "warehouseId", item_id AS "itemId",
                 on_hand AS "onHand", value, last_moved_on AS "lastMovedOn"`,
      [places.map(({ warehouseId }) => warehouseId), places.map(({ itemId }) => itemId)],
    );
    return new Ledger(work, new Map(rows.map((row) => [keyOf(row), assign(new BalanceEntity(), row)])));
  }

  static lockFor(work: UnitOfWork, { warehouseId }: StockDocumentEntity, lines: StockLineEntity[]): Promise<Ledger> {
    return Ledger.lock(
      work,
      lines.map(({ itemId }) => ({ warehouseId, itemId })),
    );
  }

  hasMoved(place: Place): boolean {
    return this.balanceAt(place).lastMovedOn !== null;
  }

  takeIn(document: StockDocumentEntity, line: StockLineEntity, unitCost: string): void {
    line.unitCost = toPrice(unitCost, document.currency);
    line.value = lineAmount(line.quantity, unitCost, document.currency);
    this.move(document, line, line);
  }

  /** `field` names the input to blame for a shortage. */
  takeOut(document: StockDocumentEntity, line: StockLineEntity, field: string): void {
    const { warehouseId, warehouseName, currency } = document;
    const balance = this.balanceAt({ warehouseId, itemId: line.itemId });
    if (decimal(line.quantity).greaterThan(balance.onHand)) {
      const left = `Only ${balance.onHand} ${line.unitCode} of ${line.itemCode} in ${warehouseName}`;
      throw refused('insufficient-stock', `${left}. Take no more than that, or receive more first.`, field);
    }

    line.value = costOfTaking(balance, line.quantity, currency);
    line.unitCost = toPrice(decimal(balance.value).dividedBy(balance.onHand), currency);
    this.move(document, line, {
      quantity: plain(decimal(line.quantity).negated()),
      value: toAmount(decimal(line.value).negated(), currency),
    });
  }

  /** Numbers and saves a document, with the movements of its lines and the balances that they leave. */
  async post<Document extends StockDocumentEntity>(document: Document): Promise<Document> {
    const { work } = this;
    document.value = toAmount(sum(document.lines.map(({ value }) => value)), document.currency);
    document.number = await nextNumber(work, document.posting.prefix, document.date);

    const movements = this.unposted.filter(({ documentId }) => documentId === document.id);
    this.unposted = this.unposted.filter(({ documentId }) => documentId !== document.id);
    for (const movement of movements) movement.documentNumber = document.number;

    await writeRows(work.db, movements);
    await writeRows(work.db, [...new Set(movements.map((movement) => this.balanceAt(movement)))]);
    return work.save(document, 'posted');
  }

  private move(document: StockDocumentEntity, line: StockLineEntity, { quantity, value }: Change): void {
    document.lines.push(line);
    if (decimal(quantity).isZero()) return;

    const place = { warehouseId: document.warehouseId, itemId: line.itemId };
    const balance = this.balanceAt(place);
    line.effectiveDate = effectiveDate(document.date, balance.lastMovedOn);
    assign(balance, { ...after(balance, { quantity, value }, document.currency), lastMovedOn: line.effectiveDate });

    this.unposted.push(
      assign(new MovementEntity(), {
        ...place,
        kind: document.posting.kind,
        date: document.date,
        effectiveDate: line.effectiveDate,
        documentId: document.id,
        documentDivisionId: document.divisionId,
        quantity,
        value,
        onHandAfter: balance.onHand,
        valueAfter: balance.value,
      }),
    );
  }

  private balanceAt(place: Place): BalanceEntity {
    const balance = this.balances.get(keyOf(place));
    if (!balance) throw new Error(`The balance of ${keyOf(place)} was not locked.`);
    return balance;
  }
}
