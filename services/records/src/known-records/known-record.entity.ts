import type { Permission, RecordTypeName } from '@fairlead/contracts';
import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';

/** Any service's record, as its latest event describes it. It decides who sees all that is kept about the record. */
@Entity('known_records')
export class KnownRecordEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') area!: string;
  @Column('text') type!: RecordTypeName;
  @Column('text') label!: string;
  @Column('text', { nullable: true }) detail!: string | null;
  @Column('text', { array: true, nullable: true }) pageKeys!: string[] | null;
  @Column('text') permission!: Permission;
  @Column('uuid', { array: true, nullable: true }) divisionIds!: string[] | null;
  @Column('uuid', { array: true, nullable: true }) vesselAssetIds!: string[] | null;
  @Column('uuid', { nullable: true }) partOf!: string | null;
  @Column('boolean') removed!: boolean;
  /** Null for a record that search leaves out. */
  @Column('text', { nullable: true }) searchText!: string | null;
}

/** Something that is kept about a record. */
export abstract class AboutRecord {
  @Column('uuid') recordId!: string;
  @ManyToOne(() => KnownRecordEntity) @JoinColumn({ name: 'record_id' }) record!: KnownRecordEntity;
}
