import { conflict } from '@fairlead/rules';
import type { RecordEntity } from './record.entity';

/** A write that names no version takes the record as it is. */
export function assertVersion(record: RecordEntity, version: number | undefined): void {
  if (version === undefined || version === record.version) return;
  throw conflict('stale-version', `${record.describe().label} has changed since you opened it. Check it again.`);
}
