import type { Ownership, RecordFacts, TypesThatCanBe } from '@fairlead/contracts';
import { Bookkeeping, Joined, RecordEntity } from '@fairlead/service-kit';
import { Column } from 'typeorm';

/** A record that belongs to one vessel, and goes with her to another division. */
export abstract class VesselRecordEntity extends RecordEntity implements Ownership {
  @Column('uuid') vesselId!: string;
  @Joined('vessels.code', 'vessel_id') vesselCode!: string;
  @Joined('vessels.name', 'vessel_id') vesselName!: string;
  @Column('uuid') @Bookkeeping() vesselAssetId!: string;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;

  abstract override describe(): RecordFacts<TypesThatCanBe<'transferred'>>;

  of(vessel: { id: string; code: string; name: string; assetId: string; divisionId: string | null }): this {
    const { id, code, name, assetId, divisionId } = vessel;
    return Object.assign(this, {
      vesselId: id,
      vesselCode: code,
      vesselName: name,
      vesselAssetId: assetId,
      divisionId,
    });
  }
}
