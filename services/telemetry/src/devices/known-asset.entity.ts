import { CopyEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** An asset that a device may be mounted on. */
@Entity('known_assets')
export class KnownAssetEntity extends CopyEntity {
  @Column('text') name!: string;
  /** The vessel, or other asset, at the top of its tree. */
  @Column('uuid') topId!: string;
  @Column('uuid', { nullable: true }) divisionId!: string | null;
  @Column('uuid', { nullable: true }) vesselAssetId!: string | null;
}
