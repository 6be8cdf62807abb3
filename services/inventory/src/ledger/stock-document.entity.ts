import type { MovementKind, Person, RecordDescription } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { assertOwnDivision, LineEntity, RecordEntity, type UnitOfWork } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import type { ItemEntity } from '../items/item.entity';
import type { WarehouseEntity } from '../warehouses/warehouse.entity';

export abstract class StockLineEntity extends LineEntity {
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('text') unitCode!: string;
  @Column('numeric') quantity!: string;
  @Column('numeric') unitCost!: string;
  @Column('numeric') value!: string;
  @Column('date', { nullable: true }) effectiveDate: string | null = null;

  of(quantity: string, { id, code, name, unitCode }: ItemEntity): this {
    return Object.assign(this, { itemId: id, itemCode: code, itemName: name, unitCode, quantity: plain(quantity) });
  }
}

/** What sets one kind of stock document apart from the others. */
export interface Posting {
  type: string;
  kind: MovementKind;
  prefix: string;
  page: (id: string) => string;
}

interface Heading {
  warehouse: WarehouseEntity;
  /** The warehouse's when left out. */
  divisionId?: string | null;
  date?: string;
  note?: string | null;
}

/** A document that moves stock. Once posted it never changes, and keeps the names of its day. */
export abstract class StockDocumentEntity<Line extends StockLineEntity = StockLineEntity> extends RecordEntity {
  @Column('text') number!: string;
  @Column('date') date!: string;
  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('text') currency!: string;
  @Column('numeric') value!: string;
  @Column('text', { nullable: true }) note!: string | null;
  @Column('jsonb') postedBy!: Person;
  lines: Line[] = [];

  abstract get posting(): Posting;

  begin(work: UnitOfWork, { warehouse, divisionId, date, note }: Heading): this {
    const { caller } = work;
    this.date = work.dateUpToToday(date);
    this.warehouseId = warehouse.id;
    this.warehouseName = warehouse.name;
    this.divisionId = divisionId ?? warehouse.divisionId;
    this.currency = caller.company.baseCurrency;
    this.note = note ?? null;
    this.postedBy = { id: caller.id, name: caller.name };
    assertOwnDivision(caller, this.divisionId);

    // Stock follows its warehouse, which more people may see than see this document.
    work.concerns({ ...warehouse.describe(), permission: 'stock.read' });
    return this;
  }

  describe(): RecordDescription {
    return {
      type: this.posting.type,
      label: this.number,
      page: this.posting.page(this.id),
      permission: 'stock.read',
      divisionIds: this.divisionId === null ? [] : [this.divisionId],
    };
  }
}
