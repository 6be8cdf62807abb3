import { type Post, reachOf, type RecordDescription, type VesselType } from '@fairlead/contracts';
import {
  Bookkeeping,
  type Context,
  Joined,
  MasterEntity,
  type Select,
  usable,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** She shares her code, name and division with her asset, and a change of them on either side reaches the other. */
@Entity('vessels')
export class VesselEntity extends MasterEntity {
  @Column('uuid') @Bookkeeping() assetId!: string;
  /** The asset's events up to this version are older than what she has. */
  @Column('integer') @Bookkeeping() assetVersion = 0;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Joined('copied_names.code', 'division_id') divisionCode!: string | null;
  @Joined('copied_names.name', 'division_id') divisionName!: string | null;
  @Column('text') type: VesselType = 'other';
  @Column('text', { nullable: true }) imo: string | null = null;
  @Column('text', { nullable: true }) mmsi: string | null = null;
  @Column('text', { nullable: true }) callSign: string | null = null;
  @Column('text', { nullable: true }) flag: string | null = null;
  @Column('text', { nullable: true }) homePort: string | null = null;
  @Column('text', { nullable: true }) classSociety: string | null = null;
  @Column('text', { nullable: true }) classNotation: string | null = null;
  @Column('integer', { nullable: true }) yearBuilt: number | null = null;
  @Column('numeric', { nullable: true }) lengthMetres: string | null = null;
  @Column('numeric', { nullable: true }) breadthMetres: string | null = null;
  @Column('numeric', { nullable: true }) draughtMetres: string | null = null;
  @Column('numeric', { nullable: true }) grossTonnage: string | null = null;
  @Column('numeric', { nullable: true }) netTonnage: string | null = null;
  @Column('numeric', { nullable: true }) powerKw: string | null = null;
  @Column('text', { nullable: true }) note: string | null = null;
  @Column('jsonb') posts: Post[] = [];
  @Column('boolean') unmanned = false;

  describe(): RecordDescription<'vessel'> {
    return {
      type: 'vessel',
      label: this.label,
      detail: [this.imo && `IMO ${this.imo}`, this.mmsi, this.callSign].filter(Boolean).join(', ') || undefined,
      ...reachOf({ vesselAssetId: this.assetId, divisionId: this.divisionId }),
    };
  }
}

/** The alias is `vessel`. */
export function vesselsInReach({ db, caller }: Context): Select<VesselEntity> {
  const query = db.createQueryBuilder(VesselEntity, 'vessel');
  withinSharedReach(query, caller, 'ARRAY[vessel.division_id]', 'ARRAY[vessel.asset_id]');
  return query;
}

export function findVessel(context: Context, id: string): Promise<VesselEntity | null> {
  return vesselsInReach(context).andWhere('vessel.id = :id', { id }).getOne();
}

/** The vessel that a new record names. One out of the caller's reach is as good as unknown. */
export async function vesselInService(context: Context, id: string, field = 'vesselId'): Promise<VesselEntity> {
  return usable(await findVessel(context, id), 'vessel', field);
}
