import { reachOf, type RecordDescription } from '@fairlead/contracts';
import { Bookkeeping, MasterEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';
import type { KeySetting } from './key-settings';
import type { Move } from './mountings';

@Entity('devices')
export class DeviceEntity extends MasterEntity {
  /** That of its asset, while it is mounted. */
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('text', { nullable: true }) @Secret() tokenDigest: string | null = null;
  @Column('uuid', { nullable: true }) gatewayId: string | null = null;
  @Column('text', { nullable: true }) alias: string | null = null;
  @Column('text', { nullable: true }) ownVessel: string | null = null;
  /** Where its last move took it. */
  @Column('uuid', { nullable: true }) assetId: string | null = null;
  @Column('jsonb') @Bookkeeping() mountings: Move[] = [];
  @Column('jsonb') keySettings: KeySetting[] = [];

  describe(): RecordDescription<'device'> {
    return {
      type: 'device',
      label: this.label,
      ...reachOf(this),
    };
  }
}
