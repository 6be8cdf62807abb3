import type { Person } from '@fairlead/contracts';
import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { AboutRecord } from '../known-records/known-record.entity';

@Entity('expiries')
export class ExpiryEntity extends AboutRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: string;
  @Column('text') title!: string;
  @Column('date', { nullable: true }) opensOn!: string | null;
  @Column('date') expiresOn!: string;
  @Column('jsonb', { nullable: true }) owner!: Person | null;
  @Column('text', { array: true, nullable: true }) renewalKeys!: string[] | null;
  /** When it got its present expiry date. */
  @InstantColumn() enteredAt!: string;
  /** The day of its last reminder since then. */
  @Column('date', { nullable: true }) remindedOn!: string | null;
}
