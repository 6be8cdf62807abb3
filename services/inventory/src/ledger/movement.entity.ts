import type { MovementKind } from '@fairlead/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { PlacedEntity } from './balance.entity';

/** A line of the ledger. The database refuses to change or remove one. */
@Entity('movements')
export class MovementEntity extends PlacedEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: string;
  @Column('text') kind!: MovementKind;
  @Column('date') date!: string;
  @Column('date') effectiveDate!: string;
  @Column('uuid') documentId!: string;
  @Column('text') documentNumber!: string;
  @Column('uuid', { nullable: true }) documentDivisionId!: string | null;
  @Column('numeric') quantity!: string;
  @Column('numeric') value!: string;
  @Column('numeric') onHandAfter!: string;
  @Column('numeric') valueAfter!: string;
}
