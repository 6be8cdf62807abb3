import { type CertificateCategory, reachOf, type RecordDescription, type VesselType } from '@fairlead/contracts';
import { Bookkeeping, Joined, MasterEntity, RecordEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

@Entity('ranks')
export class RankEntity extends MasterEntity {
  @Column('uuid', { array: true }) coversIds: string[] = [];
  @Column('uuid', { nullable: true }) competencyId: string | null = null;

  describe(): RecordDescription<'rank'> {
    return { type: 'rank', label: this.label, divisionIds: null };
  }
}

@Entity('certificate_types')
export class CertificateTypeEntity extends MasterEntity {
  @Column('text') category: CertificateCategory = 'other';
  @Column('integer', { nullable: true }) validityMonths: number | null = null;
  @Column('boolean') neverExpires = false;
  @Column('uuid', { array: true }) coversIds: string[] = [];

  describe(): RecordDescription<'certificate-type'> {
    return { type: 'certificate-type', label: this.label, divisionIds: null };
  }
}

@Entity('requirements')
export class RequirementEntity extends RecordEntity {
  @Column('uuid') typeId!: string;
  @Joined('certificate_types.name', 'type_id', { shown: true }) typeName!: string;
  @Column('uuid', { array: true }) rankIds: string[] = [];
  @Column('text', { nullable: true }) vesselType: VesselType | null = null;
  @Column('uuid', { nullable: true }) vesselId: string | null = null;
  @Joined('vessels.name', 'vessel_id') vesselName: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() vesselAssetId: string | null = null;
  @Column('uuid', { nullable: true }) @Bookkeeping() divisionId: string | null = null;
  @Column('boolean') mandatory = true;
  @Column('integer', { nullable: true }) atLeast: number | null = null;

  describe(): RecordDescription<'certificate-requirement'> {
    const { vesselAssetId, divisionId } = this;
    return {
      type: 'certificate-requirement',
      label: `Requirement for ${this.typeName}`,
      ...(vesselAssetId === null ? { divisionIds: null } : reachOf({ vesselAssetId, divisionId })),
    };
  }
}
