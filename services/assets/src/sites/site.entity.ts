import type { RecordDescription } from '@fairlead/contracts';
import { Joined, MasterEntity } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** One with no division is shared by all of them. */
@Entity('sites')
export class SiteEntity extends MasterEntity {
  @Column('text', { nullable: true }) address: string | null = null;
  @Column('numeric', { nullable: true }) latitude: string | null = null;
  @Column('numeric', { nullable: true }) longitude: string | null = null;
  @Column('numeric', { nullable: true }) radiusMetres: string | null = null;
  @Column('uuid', { nullable: true }) divisionId: string | null = null;
  @Joined('copied_names.code', 'division_id') divisionCode!: string | null;
  @Joined('copied_names.name', 'division_id') divisionName!: string | null;

  describe(): RecordDescription<'site'> {
    return {
      type: 'site',
      label: this.label,
      divisionIds: this.divisionId === null ? null : [this.divisionId],
    };
  }
}
