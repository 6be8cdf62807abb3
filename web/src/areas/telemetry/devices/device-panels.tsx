import { Box, Code, Span, Stack, Text } from '@chakra-ui/react';
import { type Device, devices, inWords, type KeyRow, meters, pages } from '@fairlead/contracts';
import {
  type Column,
  DialogButton,
  formatQuantity,
  Loaded,
  Moment,
  NameAndCode,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  Status,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { Ago, AssetLink, readingsPath, Value } from '../../../shared/telemetry/telemetry-parts';
import { KeyForm } from './device-forms';

const PROBLEMS_SHOWN = 10;

export function KeysPanel({ device, keys }: { device: Device; keys: KeyRow[] }): ReactElement {
  const columns: Column<KeyRow>[] = [
    {
      header: 'Key',
      cell: ({ key, label }) => (
        <Span overflowWrap="anywhere">
          <NameAndCode name={label} code={key} />
        </Span>
      ),
    },
    { header: 'Value', align: 'end', cell: ({ value, unit }) => <Value value={value} unit={unit} /> },
    { header: 'Measured', from: 'sm', cell: ({ at }) => <Ago at={at} /> },
  ];
  if (device.actions.includes('describe-key')) {
    columns.push({
      header: 'Label and scale',
      align: 'end',
      cell: (shown) => (
        <Box my="-1" css={{ '& > button': { h: '7' } }} onClick={(event) => event.stopPropagation()}>
          <DialogButton label="Change" title={shown.key}>
            {(close) => <KeyForm device={device} shown={shown} onDone={close} />}
          </DialogButton>
        </Box>
      ),
    });
  }
  const linkOf = ({ key, value }: KeyRow): string =>
    `${readingsPath('device', device.id)}${typeof value === 'string' ? '/table?sort=-at&' : '?'}key=${encodeURIComponent(key)}`;

  return (
    <Panel flush title="Latest readings">
      <RowsTable
        label="Latest readings"
        rows={keys.map((row) => ({ ...row, id: row.key }))}
        columns={columns}
        rowLink={linkOf}
      />
    </Panel>
  );
}

export function ProblemsPanel({ device }: { device: Device }): ReactNode {
  const { data } = useRead(devices.problems, { id: device.id, limit: PROBLEMS_SHOWN });
  if (!data?.items.length) return null;

  return (
    <Panel flush title="Latest problems">
      {data.items.map(({ id, at, kind, topic, reason, excerpt }) => (
        <Stack
          key={id}
          gap="1.5"
          px="4"
          py="3"
          align="start"
          _notLast={{ borderBottomWidth: '1px', borderColor: 'border.muted' }}
        >
          <Text overflowWrap="anywhere">
            <Status tone={kind === 'set-aside' || kind === 'clock' ? 'waiting' : 'bad'}>{inWords(kind)}</Status>{' '}
            {reason}
          </Text>
          {excerpt && (
            <Code colorPalette="gray" display="block" whiteSpace="pre-wrap" overflowWrap="anywhere" py="1">
              {excerpt}
            </Code>
          )}
          <Text color="fg.muted" fontSize="xs" overflowWrap="anywhere">
            <Moment seconds at={at} />
            {topic && ` · ${topic}`}
          </Text>
        </Stack>
      ))}
    </Panel>
  );
}

export function MountingsPanel({ device, action }: { device: Device; action: ReactNode }): ReactElement {
  return (
    <Panel title="Mounted on" action={action}>
      <Stack gap="3">
        {device.assetId === null && <Text color="fg.muted">It is on no asset now.</Text>}
        {device.mountings.map((mounting) => (
          <Box key={mounting.from}>
            <AssetLink of={mounting} />
            <Text color="fg.muted" fontSize="xs">
              From {mounting.from ? <Moment at={mounting.from} /> : 'the start'}
              {mounting.to && (
                <>
                  {' '}
                  to <Moment at={mounting.to} />
                </>
              )}
            </Text>
          </Box>
        ))}
      </Stack>
    </Panel>
  );
}

export function MetersPanel({ device }: { device: Device }): ReactElement {
  return (
    <Panel title="Meters that it feeds">
      <Loaded query={useRead(meters.list, { deviceId: device.id })}>
        {({ items }) => (
          <Stack gap="3">
            {items.length === 0 && (
              <Text color="fg.muted">
                None. To feed one, give a meter on an asset&apos;s page this device and one of its keys.
              </Text>
            )}
            {items.map(({ id, name, assetName, key, lifetime, unit, heldCount }) => (
              <Box key={id}>
                <RecordLink to={pages.meter(id)}>{`${assetName}: ${name}`}</RecordLink>
                <Text color="fg.muted" fontSize="xs" overflowWrap="anywhere">
                  <Quantity value={lifetime} unit={unit} /> from {key}
                </Text>
                {heldCount > 0 && <Status tone="waiting">{formatQuantity(heldCount)} to review</Status>}
              </Box>
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
