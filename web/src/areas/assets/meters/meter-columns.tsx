import type { Meter } from '@fairlead/contracts';
import { type Column, Moment, Muted, Quantity, Status } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { assetColumn } from '../../../shared/assets/asset-parts';
import { ReadButton } from './reading-forms';

export function MeterState({ meter }: { meter: Meter }): ReactNode {
  const { active, heldCount, follows, followsMeterId, deviceId } = meter;
  if (!active) return <Status tone="neutral">Out of use</Status>;
  if (heldCount > 0) return <Status tone="waiting">{heldCount} to review</Status>;
  if (follows) return <Status tone="neutral">{followsMeterId ? 'Follows its parent' : 'At rest'}</Status>;
  return deviceId && <Status tone="moving">Fed by a device</Status>;
}

export const meterColumn = {
  name: { header: 'Meter', sort: 'name', cell: ({ name }) => name },
  asset: { ...assetColumn, sort: 'asset', from: undefined },
  lifetime: {
    header: 'Lifetime',
    align: 'end',
    cell: ({ lifetime, unit }) => <Quantity value={lifetime} unit={unit} />,
  },
  rate: {
    header: 'A day',
    align: 'end',
    from: 'lg',
    cell: ({ dailyRate, unit }) => dailyRate && <Quantity value={Number(dailyRate).toFixed(1)} unit={unit} />,
  },
  readAt: {
    header: 'Last read',
    from: 'md',
    cell: ({ readAt }) => (readAt ? <Moment at={readAt} /> : <Muted>Never</Muted>),
  },
  state: { header: 'Source', from: 'md', cell: (meter) => <MeterState meter={meter} /> },
  read: { header: 'Reading', align: 'end', cell: (meter) => <ReadButton meter={meter} /> },
} satisfies Record<string, Column<Meter>>;
