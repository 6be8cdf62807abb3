import {
  type DocumentKey,
  type MovementKind,
  reachOf,
  type RecordDescription,
  type StockPurpose,
} from '@fairlead/contracts';
import { decimal, sum, toAmount } from '@fairlead/money';
import { assign, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { Bin } from './bin';
import type { MovementEntity } from './movement.entity';
import type { Place } from './placed-record.entity';
import type { StockDocumentEntity } from './stock-document.entity';

/** A posting's movements, summed by kind, effective date, warehouse and category. Billing's journal follows these. */
@Entity('value_changes')
export class ValueChangeEntity extends RecordEntity {
  @Column('text') kind!: MovementKind;
  @Column('boolean') reversal!: boolean;
  @Column('date') date!: string;
  @Column('numeric') value!: string;
  @Column('uuid') documentId!: string;
  @Column('text') documentNumber!: string;
  @Column('text') documentKey!: DocumentKey;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
  @Column('jsonb') purpose!: StockPurpose;

  describe(): RecordDescription<'stock-value-change'> {
    return {
      type: 'stock-value-change',
      label: this.documentNumber,
      ...reachOf(this),
    };
  }
}

/** `undone` gives the kind that each movement of a reversal undoes. */
export function valueChangesOf(
  document: Pick<StockDocumentEntity, 'currency' | 'warehouseId' | 'divisionId' | 'vesselAssetId'>,
  purpose: StockPurpose,
  movements: readonly MovementEntity[],
  binOf: (place: Place) => Bin,
  undone = new WeakMap<MovementEntity, MovementKind>(),
): ValueChangeEntity[] {
  const changes = new Map<string, ValueChangeEntity>();
  for (const movement of movements) {
    const { effectiveDate: date, documentId, documentNumber, documentKey } = movement;
    const kind = undone.get(movement) ?? movement.kind;
    const bin = binOf(movement);
    // The journal has the accounts of an order's goods from the order.
    const category = purpose.purchaseOrderId ? undefined : (bin.category ?? undefined);
    const { divisionId, vesselAssetId } = movement.warehouseId === document.warehouseId ? document : bin.place;
    const key = JSON.stringify([kind, date, divisionId, vesselAssetId, category]);
    const value = toAmount(sum([changes.get(key)?.value ?? '0', movement.value]), document.currency);
    const change = { kind, reversal: undone.has(movement), date, value, documentId, documentNumber, documentKey };
    changes.set(
      key,
      assign(new ValueChangeEntity(), { ...change, divisionId, vesselAssetId, purpose: { ...purpose, category } }),
    );
  }
  return [...changes.values()].filter(({ value }) => !decimal(value).isZero());
}
