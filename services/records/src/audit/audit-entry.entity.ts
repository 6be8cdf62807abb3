import type { AuditFlag, FieldChange } from '@fairlead/contracts';
import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { AboutRecord } from '../following/known-record.entity';

/** A link of the chain. The database refuses to change or remove one. */
@Entity('audit_entries')
export class AuditEntryEntity extends AboutRecord {
  /** Counts from 1, without gaps. */
  @PrimaryColumn('bigint') id!: string;
  @Column('uuid') eventId!: string;
  @InstantColumn() at!: string;
  @Column('uuid', { nullable: true }) actorId!: string | null;
  @Column('text', { nullable: true }) actorName!: string | null;
  @Column('text') area!: string;
  @Column('text') action!: string;
  @Column('text', { nullable: true }) flag!: AuditFlag | null;
  @Column('text') recordType!: string;
  @Column('text') recordLabel!: string;
  @Column('text') requestId!: string;
  @Column('json') changes!: FieldChange[];
  @Column('text') hash!: string;
}

export type NewEntry = Omit<AuditEntryEntity, 'id' | 'hash' | 'record'>;
