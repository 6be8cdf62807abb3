import { reachOf, type RecordDescription, type VettingSection } from '@fairlead/contracts';
import { Column, Entity } from 'typeorm';
import { VesselRecordEntity } from '../vessels/vessel-record.entity';

@Entity('vetting_links')
export class VettingLinkEntity extends VesselRecordEntity {
  @Column('text') sharedWith!: string;
  @Column('text', { array: true }) sections!: VettingSection[];
  @Column('date') expiresOn!: string;
  @Column('boolean') revoked = false;

  describe(): RecordDescription<'vetting-link'> {
    return {
      type: 'vetting-link',
      label: `Vetting link to ${this.vesselName} for ${this.sharedWith}`,
      pageKeys: [this.vesselId],
      ...reachOf(this),
    };
  }
}
