import type { RecordDescription } from '@fairlead/contracts';
import { type Context, RecordEntity, select } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** There is one, made by the migration. */
export const SETTINGS_ID = '00000000-0000-4000-8000-00000000b111';

@Entity('billing_settings')
export class BillingSettingsEntity extends RecordEntity {
  @Column('text', { nullable: true }) country!: string | null;
  @Column('text', { nullable: true }) bankAccount!: string | null;
  @Column('text', { nullable: true }) bic!: string | null;
  @Column('text', { nullable: true }) bankDetails!: string | null;
  @Column('integer') paymentTermsDays!: number;
  @Column('numeric') priceTolerance!: string;
  @Column('boolean') runsIssue!: boolean;
  @Column('boolean') remindersOn!: boolean;
  @Column('integer', { array: true }) reminderDays!: number[];
  @Column('integer') yearStartMonth!: number;

  describe(): RecordDescription<'billing-settings'> {
    return {
      type: 'billing-settings',
      label: 'Billing settings',
      divisionIds: null,
    };
  }
}

export function readSettings({ db }: Context): Promise<BillingSettingsEntity> {
  return select(db, BillingSettingsEntity, { id: SETTINGS_ID }).getOneOrFail();
}
