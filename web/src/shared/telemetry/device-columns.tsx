import { HStack } from '@chakra-ui/react';
import { type DeviceRow, type DeviceStatus, inWords, pages } from '@fairlead/contracts';
import { type Column, formatQuantity, Muted, NameAndCode, NewButton, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Ago, AssetLink } from './telemetry-parts';

const TONES: Record<DeviceStatus, Tone> = {
  reporting: 'good',
  quiet: 'waiting',
  'never-heard': 'moving',
  revoked: 'bad',
  deactivated: 'neutral',
};

export function DeviceState({ device: { status, clockAheadSeconds } }: { device: DeviceRow }): ReactElement {
  return (
    <HStack as="span" display="inline-flex" gap="1.5" wrap="wrap">
      <Status tone={TONES[status]}>{inWords(status)}</Status>
      {clockAheadSeconds > 0 && <Status tone="waiting">Clock fast</Status>}
    </HStack>
  );
}

export function NewDeviceButton(): ReactElement {
  return (
    <NewButton needs="device.write" to={pages.device('new')}>
      New device
    </NewButton>
  );
}

export const deviceColumns: Column<DeviceRow>[] = [
  { header: 'Device', sort: 'name', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  { header: 'Status', cell: (device) => <DeviceState device={device} /> },
  {
    header: 'Mounted on',
    from: 'md',
    cell: (device) => (device.assetId ? <AssetLink of={device} quiet /> : <Muted>Nothing</Muted>),
  },
  { header: 'Last message', from: 'sm', cell: ({ lastMessageAt }) => lastMessageAt && <Ago at={lastMessageAt} /> },
  { header: 'Messages', align: 'end', from: 'lg', cell: ({ messageCount }) => formatQuantity(messageCount) },
  {
    header: 'Malformed',
    align: 'end',
    from: 'lg',
    cell: ({ malformedCount }) => (malformedCount > 0 ? formatQuantity(malformedCount) : <Muted>0</Muted>),
  },
];
