import {
  type ActionOf,
  type Notice,
  type Person,
  reachOf,
  type RecordDescription,
  type RequisitionStatus,
  type Supply,
} from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { Bookkeeping, HasLines, LineEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import { arrivedShare } from '../purchase-orders/arrived-share';
import { noticesOfRequisition } from './requisition-notices';

@Entity('requisition_lines')
export class RequisitionLineEntity extends LineEntity {
  @Column('uuid', { nullable: true }) itemId: string | null = null;
  @Column('text', { nullable: true }) itemCode: string | null = null;
  @Column('text') itemName!: string;
  @Column('boolean') stocked = false;
  @Column('text') unitCode = '';
  @Column('numeric') quantity!: string;
  @Column('text') status: RequisitionStatus = 'open';
  @Column('numeric') deliveredQuantity = '0';
  /** What was declined or cancelled of it. */
  @Column('numeric') droppedQuantity = '0';
  @Column('text', { nullable: true }) reason: string | null = null;
}

/** The line of an order or a transfer that supplies a requisition's line, as of that document's version. */
export interface SupplyLine extends Supply {
  lineId: string;
  version: number;
}

/** A requisition is as far along as its slowest line. */
const SLOWEST_FIRST: RequisitionStatus[] = ['open', 'ordered', 'delivered', 'declined', 'cancelled'];

@Entity('requisitions')
@HasLines(RequisitionLineEntity)
export class RequisitionEntity extends RecordEntity {
  @Column('text') number!: string;
  @Column('text') status: RequisitionStatus = 'open';
  @Column('date') date!: string;
  @Column('date', { nullable: true }) neededBy: string | null = null;
  @Column('boolean') urgent = false;
  @Column('uuid') warehouseId!: string;
  @Column('text') warehouseName!: string;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('text', { nullable: true }) divisionName: string | null = null;
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('text', { nullable: true }) assetName: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('jsonb') raisedBy!: Person;

  lines: RequisitionLineEntity[] = [];
  /** By the id of the requisition's line. */
  @Column('jsonb') @Bookkeeping() supplies: Record<string, SupplyLine[] | undefined> = {};
  @Column('text') @Bookkeeping() summary!: string;
  @Column('numeric') @Bookkeeping() deliveredShare = '0';

  get wantedLines(): RequisitionLineEntity[] {
    return this.lines.filter(({ quantity, droppedQuantity }) => decimal(droppedQuantity).lessThan(quantity));
  }

  /** Those that have brought something or still will, the earliest first. */
  suppliesOf({ id }: RequisitionLineEntity): SupplyLine[] {
    return this.supplies[id]?.filter(({ coming, delivered }) => !sum([coming, delivered]).isZero()) ?? [];
  }

  /** What is neither here, nor coming, nor given up. */
  openQuantityOf(line: RequisitionLineEntity): string {
    const supplied = sum(this.suppliesOf(line).flatMap(({ coming, delivered }) => [coming, delivered]));
    return plain(decimal(line.quantity).minus(line.droppedQuantity).minus(supplied).clamp(0, Infinity));
  }

  /** Notes how a supply stands now. Whatever it no longer covers is open again. */
  follow(line: RequisitionLineEntity, supply: SupplyLine): void {
    const known = this.supplies[line.id] ?? [];
    const at = known.findIndex(({ id }) => id === supply.id);
    this.supplies = { ...this.supplies, [line.id]: at < 0 ? [...known, supply] : known.with(at, supply) };
    this.settle(line);
  }

  /** Gives up what is open of a line: declined if a reason is given, or else cancelled. What is coming still comes. */
  drop(line: RequisitionLineEntity, reason: string | null): void {
    line.droppedQuantity = plain(sum([line.droppedQuantity, this.openQuantityOf(line)]));
    line.reason = reason;
    this.settle(line);
  }

  private settle(line: RequisitionLineEntity): void {
    const supplies = this.suppliesOf(line);
    line.deliveredQuantity = plain(sum(supplies.map(({ delivered }) => delivered)));
    if (decimal(line.deliveredQuantity).gte(line.quantity)) line.status = 'delivered';
    else if (this.openQuantityOf(line) !== '0') line.status = 'open';
    else if (supplies.some(({ coming }) => decimal(coming).greaterThan(0))) line.status = 'ordered';
    else line.status = line.reason ? 'declined' : 'cancelled';
  }

  /** Works out all that follows from the lines. */
  sumUp(): this {
    const { lines } = this;
    this.status = SLOWEST_FIRST.find((status) => lines.some((line) => line.status === status)) ?? 'open';
    this.summary = `${lines[0]?.itemName ?? ''}${lines.length > 1 ? ` and ${lines.length - 1} more` : ''}`;

    this.deliveredShare = arrivedShare(this.wantedLines.map((line) => ({ ...line, arrived: line.deliveredQuantity })));
    return this;
  }

  describe(): RecordDescription<'requisition'> {
    return {
      type: 'requisition',
      label: this.number,
      detail: this.summary,
      ...reachOf(this),
    };
  }

  override notices(before: Partial<RequisitionEntity>, action: ActionOf<'requisition'>): Notice[] {
    return noticesOfRequisition(this, before, action);
  }
}
