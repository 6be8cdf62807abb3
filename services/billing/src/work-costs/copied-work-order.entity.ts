import type { WorkKind } from '@fairlead/contracts';
import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** What the assets service has recorded on a work order: its labour and its typed outside costs. */
@Entity('copied_work_orders')
export class CopiedWorkOrderEntity extends CopyEntity {
  @Column('text') number!: string;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) kind!: WorkKind | null;
  @Column('date') date!: string;
  @Column('uuid') assetId!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
  @Column('numeric') labour!: string;
  @Column('numeric') outside!: string;
  /** What imported history cost. The cost reports show it, and the journal does not have it. */
  @Column('numeric') pastCost!: string;
}
