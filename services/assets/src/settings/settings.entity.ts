import type { InsuranceKind, Priority, RecordDescription } from '@fairlead/contracts';
import { defectDueOn } from '@fairlead/rules';
import { type Context, RecordEntity, select } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** There is exactly one. */
@Entity('asset_settings')
export class SettingsEntity extends RecordEntity {
  @Column('integer') urgentDays!: number;
  @Column('integer') highDays!: number;
  @Column('integer') normalDays!: number;
  @Column('integer') lowDays!: number;
  @Column('numeric') labourRate!: string;
  @Column('text', { array: true })
  vesselCover!: InsuranceKind[];

  defectDueOn(priority: Priority, foundOn: string): string {
    return defectDueOn(this, priority, foundOn);
  }

  describe(): RecordDescription<'asset-settings'> {
    return {
      type: 'asset-settings',
      label: 'Asset settings',
      divisionIds: null,
    };
  }
}

export function settingsOf({ db }: Context): Promise<SettingsEntity> {
  return select(db, SettingsEntity).getOneOrFail();
}
