import { isLimited, type Ownership, type RecordFacts, type Related, type TypesThatCanBe } from '@fairlead/contracts';
import { Bookkeeping, type Context, Joined, RecordEntity, refused } from '@fairlead/service-kit';
import { Column } from 'typeorm';
import { type VesselEntity, vesselInService } from '../vessels/vessel.entity';

/** Where a record belongs, and the work that it is for. */
export interface Place extends Ownership {
  vesselId: string | null;
  vesselCode: string | null;
  vesselName: string | null;
}

export const THE_OFFICE: Place = {
  vesselId: null,
  vesselCode: null,
  vesselName: null,
  vesselAssetId: null,
  divisionId: null,
};

export function placeOf({ id, code, name, assetId, divisionId }: VesselEntity): Place {
  return { vesselId: id, vesselCode: code, vesselName: name, vesselAssetId: assetId, divisionId };
}

/** A record that belongs to one vessel, or else to the office. */
export abstract class PlacedEntity extends RecordEntity implements Place {
  @Column('uuid', { nullable: true }) vesselId: string | null = null;
  @Joined('vessels.code', 'vessel_id') vesselCode: string | null = null;
  @Joined('vessels.name', 'vessel_id') vesselName: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;
  @Column('text') number!: string;

  abstract override describe(): RecordFacts<TypesThatCanBe<'transferred'>>;

  get placeName(): string {
    return this.vesselName ?? 'The office';
  }

  get asRelated(): Related {
    return { type: this.describe().type, id: this.id, label: this.number };
  }

  placed({ vesselId, vesselCode, vesselName, vesselAssetId, divisionId }: Place): this {
    return Object.assign(this, { vesselId, vesselCode, vesselName, vesselAssetId, divisionId });
  }
}

/** The vessel that a new record names. With none it is the office's, which those who are limited don't see. */
export async function placeNamed(context: Context, vesselId: string | null | undefined): Promise<Place> {
  if (vesselId) return placeOf(await vesselInService(context, vesselId));
  if (isLimited(context.caller)) throw refused('vessel-required', 'Choose a vessel.', 'vesselId');
  return THE_OFFICE;
}
