import {
  type LotPart,
  type MovementKind,
  type NamedLots,
  type NumberSeries,
  type Person,
  reachOf,
  type RecordDescription,
  type ReversalMark,
  type TypesThatCanBe,
} from '@fairlead/contracts';
import { decimal, type Figure, lineAmount, plain, sum, toAmount, toPrice } from '@fairlead/money';
import {
  assertOwnDivision,
  Bookkeeping,
  conflict,
  LineEntity,
  measure,
  personOf,
  RecordEntity,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Column } from 'typeorm';
import type { ItemEntity } from '../items/item.entity';
import type { WarehouseEntity } from '../warehouses/warehouse.entity';
import { namedLots, siblingField } from './named-lots';

/** A line of a posting, which need not name an item: a receipt can have free text. */
export abstract class PostedLineEntity extends LineEntity {
  @Column('text') itemName!: string;
  @Column('text') unitCode!: string;
  @Column('numeric') quantity!: string;
  @Column('numeric') unitCost!: string;
  @Column('numeric') value!: string;
  /** Before it is taken out, those that it must come from. With none, the ledger picks. */
  @Column('jsonb') lots: LotPart[] = [];
  @Column('date', { nullable: true }) effectiveDate: string | null = null;

  costing(unitCost: Figure, currency: string): this {
    this.unitCost = toPrice(unitCost, currency);
    this.value = lineAmount(this.quantity, plain(unitCost), currency);
    return this;
  }

  worth(value: Figure, currency: string): this {
    this.value = toAmount(value, currency);
    this.unitCost = toPrice(decimal(value).dividedBy(this.quantity), currency);
    return this;
  }

  /** On a document that moves stock both ways, a line that was taken out shows as negative. */
  negate(currency: string): void {
    this.quantity = plain(decimal(this.quantity).negated());
    this.value = toAmount(decimal(this.value).negated(), currency);
  }
}

export abstract class StockLineEntity extends PostedLineEntity {
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;

  /** For a quantity in stock units that needs no checking. */
  of(quantity: string, { id, code, name, unitCode }: Pick<ItemEntity, 'id' | 'code' | 'name' | 'unitCode'>): this {
    return Object.assign(this, { itemId: id, itemCode: code, itemName: name, unitCode, quantity: plain(quantity) });
  }

  /** For a line as a user gave it. It checks the quantity against its unit, and reads the lots that it names. */
  from(given: NamedLots & { quantity: string; unitId?: string | null }, item: ItemEntity, field: string): this {
    assertStocked(item, siblingField(field, 'itemId'));
    const { stockQuantity } = measure(item, given.unitId, given.quantity, field);
    this.lots = namedLots(item, stockQuantity, given, field);
    return this.of(stockQuantity, item);
  }
}

export function assertStocked({ code, kind }: ItemEntity, field: string): void {
  if (kind === 'service') throw refused('not-stocked', `${code} is a service, so it has no stock.`, field);
}

type PostingType = Exclude<TypesThatCanBe<'posted' | 'reversed'>, 'payment'>;

/** What sets one kind of stock document apart from the others. */
export interface Posting {
  type: PostingType;
  kind: MovementKind;
  prefix: NumberSeries;
  /** For one that is shown on another record's page. */
  pageKeys?: string[];
  /** It may take out lots that have expired. */
  takesExpired?: true;
}

export interface Heading {
  warehouse: WarehouseEntity;
  /** The warehouse's when left out. */
  divisionId?: string | null;
  date?: string;
  note?: string | null;
}

/** A document that moves stock. Once posted it keeps its figures and the names of its day, and can only be reversed. */
export abstract class StockDocumentEntity<Line extends PostedLineEntity = PostedLineEntity> extends RecordEntity {
  @Column('text') number!: string;
  @Column('date') date!: string;
  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('text') currency!: string;
  @Column('numeric') value!: string;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('jsonb') postedBy!: Person;
  @Column('jsonb', { nullable: true })
  reversal: ReversalMark | null = null;
  lines: Line[] = [];

  abstract get posting(): Posting;

  begin(work: UnitOfWork, { warehouse, divisionId, date, note }: Heading): this {
    const { caller } = work;
    this.date = work.dateUpToToday(date);
    this.warehouseId = warehouse.id;
    this.warehouseName = warehouse.name;
    this.divisionId = divisionId ?? warehouse.divisionId;
    this.vesselAssetId = warehouse.vesselAssetId;
    this.currency = caller.company.baseCurrency;
    this.note = note ?? null;
    this.postedBy = personOf(caller);
    assertOwnDivision(caller, this.divisionId);
    return this;
  }

  /** Begins a posting that answers an earlier one, such as a return. */
  follow(work: UnitOfWork, earlier: StockDocumentEntity, heading: Heading): this {
    earlier.assertStands();
    this.begin(work, { divisionId: earlier.divisionId, ...heading });
    if (this.date < earlier.date) {
      throw refused(
        'date-too-early',
        `${earlier.number} is dated ${earlier.date}. Give that day or a later one.`,
        'date',
      );
    }
    return this;
  }

  assertStands(): void {
    if (this.reversal) throw conflict('wrong-state', `${this.number} has been reversed by ${this.reversal.number}.`);
  }

  addUp(): void {
    this.value = toAmount(sum(this.lines.map(({ value }) => value)), this.currency);
  }

  describe(): RecordDescription<PostingType> {
    const { type, pageKeys } = this.posting;
    return { type, pageKeys, label: this.number, ...reachOf(this) };
  }
}
