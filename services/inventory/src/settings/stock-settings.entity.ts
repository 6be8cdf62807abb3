import type { RecordDescription } from '@fairlead/contracts';
import { byIds, loadTogether, type LookUp, RecordEntity, type UnitOfWork } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

/** There is one, made by the migration. */
export const SETTINGS_ID = '00000000-0000-4000-8000-00000000570c';

@Entity('stock_settings')
export class StockSettingsEntity extends RecordEntity {
  @Column('numeric') receiptTolerance!: string;
  @Column('date', { nullable: true }) lockedThrough!: string | null;
  /** Why days were last opened again, until the next lock. */
  @Column('text', { nullable: true }) reopeningReason!: string | null;

  describe(): RecordDescription<'stock-settings'> {
    return {
      type: 'stock-settings',
      label: 'Period lock and tolerance',
      divisionIds: null,
    };
  }
}

/** Postings share this lock, so a period closes only once those under way have committed. */
export const heldSettings: LookUp<StockSettingsEntity> = byIds(StockSettingsEntity, [SETTINGS_ID], 'for_key_share');

export async function holdSettings({ db }: UnitOfWork): Promise<StockSettingsEntity> {
  const [[settings]] = await loadTogether(db, heldSettings);
  return settings as StockSettingsEntity;
}
