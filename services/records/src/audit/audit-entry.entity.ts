import type { AuditFlag, FieldChange } from '@fairlead/contracts';
import { InstantColumn } from '@fairlead/service-kit';
import { AfterLoad, Column, Entity, PrimaryColumn } from 'typeorm';
import { AboutRecord } from '../known-records/known-record.entity';
import { fromStored } from './stored-changes';

/** A link of the chain. The database refuses to change or remove one, except to redact it. */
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
  @Column('json', { nullable: true }) changes!: FieldChange[];
  @Column('bytea', { nullable: true }) packedChanges!: Buffer | null;
  @Column('text') hash!: string;
  /** Set once a secret has been taken out of it. It vouches for what is left, and the hash stays as it was. */
  @Column('text', { nullable: true }) redactionSeal!: string | null;

  @AfterLoad()
  unpackChanges(): void {
    if (this.packedChanges) Object.assign(this, { changes: fromStored(this), packedChanges: null });
  }
}

export type NewEntry = Omit<
  AuditEntryEntity,
  'id' | 'hash' | 'redactionSeal' | 'record' | 'packedChanges' | 'unpackChanges'
>;
