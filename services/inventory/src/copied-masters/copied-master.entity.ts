import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** Another service's master that items and warehouses point at. Imports find it here by its code. */
@Entity('copied_masters')
export class CopiedMasterEntity extends CopyEntity {
  @Column('text') type!: CopiedType;
  @Column('text') code!: string;
  @Column('text') name!: string;
  @Column('boolean') active!: boolean;
  @Column('uuid', { nullable: true }) divisionId?: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId?: string | null;
}

export type CopiedType = 'vendor' | 'site' | 'asset';
