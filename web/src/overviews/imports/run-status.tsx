import type { ImportRun } from '@fairlead/contracts';
import { formatQuantity, Gauge, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export function RunStatus({ run: { status, undo, done, rowCount } }: { run: ImportRun }): ReactElement {
  if (undo === 'done') return <Status tone="neutral">Undone</Status>;
  if (undo === 'running') return <Status tone="waiting">Being undone</Status>;
  if (status === 'imported') return <Status tone="good">Imported</Status>;
  if (status === 'refused') return <Status tone="bad">Refused</Status>;
  const total = rowCount ?? 1;
  return <Gauge share={(100 * done) / total} label={`${formatQuantity(done)} of ${formatQuantity(total)} rows`} />;
}
