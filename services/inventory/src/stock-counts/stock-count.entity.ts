import { type CountStatus, type Person, reachOf, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, HasLines, InstantColumn, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** One item, or one of its lots. It is blank until it has a counted quantity. */
@Entity('stock_count_lines')
export class CountLineEntity extends LineEntity {
  @Column('uuid') itemId!: string;
  @Column('text') itemCode!: string;
  @Column('text') itemName!: string;
  @Column('text') unitCode!: string;
  @Column('text', { nullable: true }) lotNumber: string | null = null;
  @Column('date', { nullable: true }) expiresOn: string | null = null;
  @Column('numeric', { nullable: true }) countedQuantity: string | null = null;
  @InstantColumn({ nullable: true }) countedAt: string | null = null;
  /** The day of `countedAt` in the company's time zone. */
  @Column('date', { nullable: true }) countedOn: string | null = null;
  @Column('numeric', { nullable: true }) unitCost: string | null = null;
  /** Kept when the count is posted. Until then it is worked out afresh, since a late posting can change it. */
  @Column('numeric', { nullable: true }) bookQuantity: string | null = null;

  isCounted(): this is CountedLine {
    return this.countedQuantity !== null;
  }
}

export type CountedLine = CountLineEntity & { countedQuantity: string; countedAt: string; countedOn: string };

@Entity('stock_counts')
@HasLines(CountLineEntity)
export class StockCountEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('text') status: CountStatus = 'open';
  @Column('date') date!: string;
  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('jsonb') openedBy!: Person;
  @Column('integer') @Bookkeeping() lineCount = 0;
  @Column('integer') @Bookkeeping() countedLines = 0;
  @Column('uuid', { nullable: true }) @Bookkeeping() adjustmentId: string | null = null;
  @Column('text', { nullable: true }) adjustmentNumber: string | null = null;
  @Column('text') currency!: string;
  @Column('numeric', { nullable: true }) value: string | null = null;
  lines: CountLineEntity[] = [];

  get counted(): CountedLine[] {
    return this.lines.filter((line) => line.isCounted());
  }

  tally(): this {
    this.lineCount = this.lines.length;
    this.countedLines = this.counted.length;
    return this;
  }

  describe(): RecordDescription<'stock-count'> {
    return {
      type: 'stock-count',
      label: this.number,
      detail: this.warehouseName,
      ...reachOf(this),
    };
  }
}
