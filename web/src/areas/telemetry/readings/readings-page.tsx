import { Box, ButtonGroup } from '@chakra-ui/react';
import { assets, devices, pages } from '@fairlead/contracts';
import {
  choiceOf,
  Empty,
  LinkButton,
  Loaded,
  Page,
  Panel,
  Picker,
  type PickerSource,
  RecordLink,
  useMay,
  useRead,
} from '@fairlead/web-kit';
import { Activity, ChartLine, Table } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { NewDeviceButton } from '../../../shared/telemetry/device-columns';
import { type Owner, readingsPath } from '../../../shared/telemetry/telemetry-parts';
import { Charts } from './charts';
import { readingsOf } from './key-chart';
import { ReadingsTable } from './readings-table';

const sources: Record<Owner, PickerSource> = {
  device: { list: devices.list, toChoice: choiceOf },
  asset: { list: assets.list, toChoice: choiceOf },
};

/** Opens on a device that is reporting, or else on any. */
export function FirstReadingsPage(): ReactElement {
  const reporting = useRead(devices.list, { status: 'reporting', limit: 1 });
  const any = useRead(devices.list, { limit: 1 });
  const first = reporting.data && (reporting.data.items[0] ?? any.data?.items[0]);
  if (first) return <Navigate to={readingsPath('device', first.id)} replace />;

  return (
    <Page title="Readings">
      <Panel flush>
        <Loaded query={reporting.data ? any : reporting}>
          {() => (
            <Empty icon={Activity} title="No devices yet" action={<NewDeviceButton />}>
              What your devices measure is charted here as it arrives.
            </Empty>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

/** What did it measure, and when did that change? */
export function ReadingsPage(): ReactElement {
  const { owner: named, id = '', view } = useParams();
  const owner = named === 'asset' ? 'asset' : 'device';
  const device = useRead(devices.get, owner === 'device' ? { id } : undefined).currentData;
  const asset = useRead(assets.get, owner === 'asset' ? { id } : undefined).currentData;
  const keys = useRead(readingsOf[owner].keys, { id });
  const navigate = useNavigate();
  const may = useMay();

  const record = device ?? asset;
  const path = readingsPath(owner, id);
  const picker = (kind: Owner): ReactElement => (
    <Box w={{ base: 'calc(50% - 0.25rem)', md: '48' }}>
      <Picker
        label={`Show the readings of ${kind === 'asset' ? 'an asset' : 'a device'}`}
        placeholder={kind === 'asset' ? 'Or an asset' : 'Or a device'}
        source={sources[kind]}
        value={kind === owner && record ? choiceOf(record) : null}
        onChange={(choice) => choice && void navigate(readingsPath(kind, choice.id))}
      />
    </Box>
  );
  const empty = (
    <Empty icon={Activity} title="No readings yet">
      {owner === 'asset'
        ? 'Mount a device on this asset, and its readings show here.'
        : "The device's page shows how to send one."}
    </Empty>
  );

  return (
    <Page
      title="Readings"
      summary={record && <RecordLink to={pages[owner](id)}>{record.name}</RecordLink>}
      actions={
        <>
          {picker('device')}
          {may('asset.read') && picker('asset')}
          <ButtonGroup attached size="sm">
            <LinkButton to={path} variant={view ? 'outline' : 'surface'} aria-current={view ? undefined : 'page'}>
              <ChartLine /> Charts
            </LinkButton>
            <LinkButton
              to={`${path}/table?sort=-at`}
              variant={view ? 'surface' : 'outline'}
              aria-current={view ? 'page' : undefined}
            >
              <Table /> Table
            </LinkButton>
          </ButtonGroup>
        </>
      }
    >
      <Loaded query={keys}>
        {({ items }) => {
          if (view) return <ReadingsTable key={id} owner={owner} id={id} keys={items} empty={empty} />;
          return items.length > 0 ? (
            <Charts key={id} owner={owner} id={id} keys={items} />
          ) : (
            <Panel flush>{empty}</Panel>
          );
        }}
      </Loaded>
    </Page>
  );
}
