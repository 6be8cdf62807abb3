import {
  documentKeyOf,
  type LotPart,
  type MovementKind,
  reaches,
  reachOf,
  type StockPurpose,
} from '@fairlead/contracts';
import { decimal, plain, toAmount, toPrice } from '@fairlead/money';
import { assign, nextNumber, refused, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import type { LotEntity } from '../lots/lot.entity';
import type { Holder, ReservationEntity } from '../reservations/reservation.entity';
import { holdSettings, type StockSettingsEntity } from '../settings/stock-settings.entity';
import type { Bin } from './bin';
import { assertNotCounted } from './counted-already';
import { lockBins } from './lock-bins';
import { sameLot } from './lot-parts';
import { MovementEntity } from './movement.entity';
import { after, type Change, costOfTaking, effectiveDate } from './moving-average';
import { lotField } from './named-lots';
import { keyOf, type Place } from './placed-record.entity';
import type { PostedLineEntity, StockDocumentEntity, StockLineEntity } from './stock-document.entity';
import { valueChangesOf } from './value-change.entity';

/** What a movement takes from its document, unless it is said here. */
export interface Leg {
  kind?: MovementKind;
  /** For a reversal: the kind of the movement that it undoes. */
  undoes?: MovementKind;
  warehouseId?: string;
  date?: string;
  happenedAt?: string;
  /** It takes effect no earlier than this. */
  notBefore?: string | null;
  /** The stock goes into transit to this warehouse, or comes out of that transit. Its place must be locked too. */
  boundFor?: string | null;
}

interface Withdrawal extends Leg {
  /** Whose reservation it draws on first. */
  holder?: Holder;
  /** What leaves in place of the average cost, as far as the stock is worth that. */
  value?: string;
}

/**
 * The only way to move or hold stock: lock the places, take lines in or out, and post their document.
 * A `field` names the input to blame for a refusal, such as `lines.0.quantity`.
 */
export class Ledger {
  private unposted: MovementEntity[] = [];
  private readonly undone = new WeakMap<MovementEntity, MovementKind>();

  private constructor(
    private readonly work: UnitOfWork,
    private readonly settings: StockSettingsEntity,
    private readonly bins: Map<string, Bin>,
    private readonly serialsElsewhere: LotEntity[],
  ) {}

  /** Lock the documents that a posting changes before this, and nothing but its number after it. */
  static async lock(work: UnitOfWork, places: readonly Place[], held?: StockSettingsEntity): Promise<Ledger> {
    const settings = held ?? (await holdSettings(work));
    const { bins, serialsElsewhere } = await lockBins(work, places);
    return new Ledger(work, settings, bins, serialsElsewhere);
  }

  static lockFor(
    work: UnitOfWork,
    { warehouseId }: { warehouseId: string },
    lines: readonly { itemId: string }[],
    held?: StockSettingsEntity,
  ): Promise<Ledger> {
    return Ledger.lock(
      work,
      lines.map(({ itemId }) => ({ warehouseId, itemId })),
      held,
    );
  }

  binAt(place: Place): Bin {
    const bin = this.bins.get(keyOf(place));
    if (!bin) throw new Error(`The balance of ${keyOf(place)} was not locked.`);
    return bin;
  }

  heldBy(holder: Holder, place: Place): string {
    return this.binAt(place).reservationOf(holder)?.quantity ?? '0';
  }

  /** What a quantity that is on hand is worth in the books now. */
  valueAt(place: Place, quantity: string): string {
    return costOfTaking(this.binAt(place).balance, quantity, this.work.caller.company.baseCurrency);
  }

  /**
   * Holds free stock, on top of what the holder has there. Lots are held by name when the line names them, or when
   * expired ones may be among them. `save` or `post` keeps it.
   */
  reserve(
    holder: Holder,
    place: Place,
    { quantity, lots = [] }: { quantity: string; lots?: LotPart[] },
    field: string,
    { expiredToo }: { expiredToo?: true } = {},
  ): ReservationEntity {
    const bin = this.binAt(place);
    const picked = bin.pick({ quantity, lots }, { date: this.work.today, expiredToo }, field);
    return bin.hold(holder, { quantity, lots: (expiredToo ?? lots.length > 0) ? picked : [] });
  }

  /** Frees a quantity of what the holder has there, or all of it. `save` or `post` keeps it. */
  release(holder: Holder, place: Place, quantity?: string): void {
    this.binAt(place).letGo(holder, quantity === undefined ? undefined : { quantity, lots: [] });
  }

  /** Takes a line in at the value that it has. */
  takeIn(document: StockDocumentEntity, line: StockLineEntity, field: string, leg: Leg = {}): void {
    if (decimal(line.quantity).isZero()) {
      this.pass(document, line);
      return;
    }

    const bin = this.binOf(document, line, leg);
    if (bin.tracking !== 'none' && line.lots.length === 0) {
      const detail = `${line.itemCode} is tracked. Give its ${bin.tracking === 'lot' ? 'lot number' : 'serial numbers'}.`;
      throw refused(`${bin.tracking}-required`, detail, lotField(bin.tracking, field));
    }
    if (bin.tracking === 'serial' && !leg.boundFor) this.assertNowhere(line, lotField('serial', field));
    this.move(document, line, line, field, leg);
  }

  /** Takes a line out, and gives it its value and its lots. Stock that others hold is not taken. */
  takeOut(document: StockDocumentEntity, line: StockLineEntity, field: string, leg: Withdrawal = {}): void {
    const { currency, posting } = document;
    const bin = this.binOf(document, line, leg);
    const { balance } = bin;
    // A lot is judged on the day that it was taken, though the entry may count from a later one.
    const date = leg.date ?? document.date;
    line.lots = bin.pick(line, { date, holder: leg.holder, expiredToo: posting.takesExpired }, field);
    bin.letGo(leg.holder, line);

    if (leg.value === undefined) {
      line.value = costOfTaking(balance, line.quantity, currency);
      line.unitCost = toPrice(decimal(balance.value).dividedBy(balance.onHand), currency);
    } else {
      const isLast = decimal(line.quantity).equals(balance.onHand);
      line.worth(isLast ? balance.value : decimal(leg.value).clamp(0, balance.value), currency);
    }

    const change = {
      quantity: plain(decimal(line.quantity).negated()),
      value: toAmount(decimal(line.value).negated(), currency),
    };
    this.move(document, line, change, field, leg);
  }

  /** Puts a line that moves no stock on its document, such as a service. */
  pass(document: StockDocumentEntity, line: PostedLineEntity): void {
    this.assertOpenOn(document.date);
    this.list(document, line);
  }

  get lockedThrough(): string | null {
    return this.settings.lockedThrough;
  }

  assertOpenOn(date: string): void {
    const { lockedThrough } = this.settings;
    if (lockedThrough === null || date > lockedThrough) return;
    const detail = `The books are locked through ${lockedThrough}. Give a later date, or have the period reopened.`;
    throw refused('period-locked', detail, 'date');
  }

  /** Numbers and saves a document, with the movements of its lines and all that they leave changed. */
  async post<Document extends StockDocumentEntity>(document: Document, purpose: StockPurpose = {}): Promise<Document> {
    const movements = this.unposted.filter(({ documentId }) => documentId === document.id);
    this.unposted = this.unposted.filter(({ documentId }) => documentId !== document.id);
    if (movements.length === 0) this.assertOpenOn(document.date);

    document.addUp();
    document.number = await nextNumber(this.work, document.posting.prefix, document.date);
    await this.save();
    for (const movement of movements) movement.documentNumber = document.number;
    await writeRows(this.work.db, movements);
    await this.work.saveAll(
      valueChangesOf(document, purpose, movements, (place) => this.binAt(place), this.undone),
      'valued',
    );
    return this.work.save(document, 'posted');
  }

  /** Keeps the balances, lots and reservations. Work that posts a document has no need to call it. */
  async save(): Promise<void> {
    const bins = [...this.bins.values()];
    await writeRows(
      this.work.db,
      bins.map(({ balance }) => balance),
    );
    await this.work.saveAll(bins.flatMap(({ lots }) => lots));
    await this.work.saveAll(bins.flatMap(({ reservations }) => reservations));
  }

  private list({ lines }: StockDocumentEntity, line: PostedLineEntity): void {
    if (lines.at(-1) !== line) lines.push(line);
  }

  private binOf(document: StockDocumentEntity, { itemId }: StockLineEntity, leg: Leg): Bin {
    return this.binAt({ warehouseId: leg.warehouseId ?? document.warehouseId, itemId });
  }

  private effectiveDateOf(document: StockDocumentEntity, { balance }: Bin, leg: Leg): string {
    return effectiveDate(effectiveDate(leg.date ?? document.date, leg.notBefore ?? null), balance.lastMovedOn);
  }

  private move(document: StockDocumentEntity, line: StockLineEntity, change: Change, field: string, leg: Leg): void {
    const { currency } = document;
    const { kind = document.posting.kind, date = document.date, happenedAt = this.work.now, boundFor = null } = leg;
    const { quantity, value } = change;
    const bin = this.binOf(document, line, leg);
    const { balance, place } = bin;
    const sign = decimal(quantity).isNegative() ? -1 : 1;

    line.effectiveDate = this.effectiveDateOf(document, bin, leg);
    this.assertOpenOn(line.effectiveDate);
    assertNotCounted(bin, { date, doneAboardAt: this.work.stepRecordId && happenedAt });

    bin.shiftLots(line.lots, 'onHand', sign, field);
    assign(balance, { ...after(balance, change, currency), lastMovedOn: line.effectiveDate });
    this.concern(bin);
    if (boundFor) {
      const destination = this.binAt({ warehouseId: boundFor, itemId: line.itemId });
      destination.balance.inTransit = plain(decimal(destination.balance.inTransit).minus(quantity));
      destination.balance.inTransitValue = toAmount(decimal(destination.balance.inTransitValue).minus(value), currency);
      destination.shiftLots(line.lots, 'inTransit', -sign, field);
      this.concern(destination);
    }

    this.list(document, line);
    const described = { ...document.describe(), id: document.id };
    const movement = assign(new MovementEntity(), {
      itemId: place.itemId,
      warehouseId: place.warehouseId,
      kind,
      date,
      effectiveDate: line.effectiveDate,
      happenedAt,
      documentId: document.id,
      documentKey: documentKeyOf(described),
      documentDivisionIds: described.divisionIds ?? [],
      lineId: line.id,
      boundFor,
      quantity,
      value,
      lots: line.lots,
      onHandAfter: balance.onHand,
      valueAfter: balance.value,
    });
    this.unposted.push(movement);
    if (leg.undoes) this.undone.set(movement, leg.undoes);
  }

  /** Stock follows its warehouse, which more people may see than see the document. */
  private concern({ place }: Bin): void {
    this.work.concerns({ permission: 'stock.read', ...reachOf(place, { shared: true }) });
  }

  private assertNowhere({ itemId, itemCode, lots }: StockLineEntity, field: string): void {
    const known = [...this.serialsElsewhere, ...[...this.bins.values()].flatMap((bin) => bin.lots)];
    const found = known.find((lot) => lot.itemId === itemId && lot.isHeld && lots.some((each) => sameLot(each, lot)));
    if (!found) return;

    const where = reaches(this.work.caller, found.describe()) ? found.warehouseName : 'a warehouse that is not yours';
    const state = Number(found.onHand) > 0 ? 'already in' : 'on its way to';
    const detail = `${found.number} of ${itemCode} is ${state} ${where}. Check the number, or transfer it.`;
    throw refused('serial-in-stock', detail, field);
  }
}
