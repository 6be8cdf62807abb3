import { devices, pages } from '@fairlead/contracts';
import { Panel, RecordLink, RowsTable, useMay, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { DeviceState } from './device-columns';
import { readingsPath, REFRESH } from './telemetry-parts';

/** Beside an asset. Most have no device, and then there is no panel. */
export function AssetDevices({ assetId }: { assetId: string }): ReactNode {
  const mayRead = useMay()('telemetry.read');
  const mounted = useRead(devices.list, mayRead ? { assetId } : undefined, REFRESH).currentData?.items ?? [];
  if (mounted.length === 0) return null;
  return (
    <Panel flush title="Devices" action={<RecordLink to={readingsPath('asset', assetId)}>Readings</RecordLink>}>
      <RowsTable
        label="Devices"
        rows={mounted}
        columns={[
          { header: 'Device', cell: ({ name }) => name },
          { header: 'Status', cell: (device) => <DeviceState device={device} /> },
        ]}
        rowLink={({ id }) => pages.device(id)}
      />
    </Panel>
  );
}
