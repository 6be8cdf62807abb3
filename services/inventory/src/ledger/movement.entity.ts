import type { DocumentKey, LotPart, MovementKind } from '@fairlead/contracts';
import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { PlacedEntity } from './balance.entity';

/** A line of the ledger. The database refuses to change or remove one. */
@Entity('movements')
export class MovementEntity extends PlacedEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('text') kind!: MovementKind;
  @Column('date') date!: string;
  @Column('date') effectiveDate!: string;
  /** Says whether it came before or after a count on the same day. */
  @InstantColumn() happenedAt!: string;
  @Column('uuid') documentId!: string;
  @Column('text') documentNumber!: string;
  @Column('text') documentKey!: DocumentKey;
  @Column('uuid', { array: true }) documentDivisionIds!: string[];
  @Column('uuid') lineId!: string;
  /** Set when the stock goes into transit to this warehouse, or comes out of that transit. */
  @Column('uuid', { nullable: true }) boundFor!: string | null;
  @Column('numeric') quantity!: string;
  @Column('numeric') value!: string;
  /** Their quantities are positive, whichever way the stock moves. */
  @Column('jsonb') lots!: LotPart[];
  @Column('numeric') onHandAfter!: string;
  @Column('numeric') valueAfter!: string;
}
