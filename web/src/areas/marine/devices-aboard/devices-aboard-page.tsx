import { Box, Wrap } from '@chakra-ui/react';
import { type AboardDevice, aboardDevices, pages, type Vessel } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  Facts,
  ListBar,
  Moment,
  Muted,
  Page,
  Panel,
  RecordLink,
  Status,
  Subline,
  useHasNoLink,
  useList,
  useReadAll,
  VerbButton,
  type View,
  withFilters,
} from '@fairlead/web-kit';
import { TabletSmartphone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const PATH = '/dashboard/marine/devices-aboard';
/** A contact changes no record, so nothing pushes it. */
const POLLING = { pollingInterval: 30_000 };

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In use', filters: { cutOff: 'false' } },
  { label: 'Cut off', filters: { cutOff: 'true' } },
];

function Steps({ device: { status, waiting, refused } }: { device: AboardDevice }): ReactElement {
  if (status !== 'in-use') return <Status tone="neutral">{status === 'wiped' ? 'Wiped' : 'Cut off'}</Status>;
  if (waiting + refused === 0) return <Status tone="good">All sent</Status>;
  return (
    <Wrap gap="1">
      {refused > 0 && <Status tone="bad">{refused} refused</Status>}
      {waiting > 0 && <Status tone="waiting">{waiting} waiting</Status>}
    </Wrap>
  );
}

function CutOffButton({ device }: { device: AboardDevice }): ReactNode {
  const unsent = device.waiting + device.refused;
  const consequence = `${namesOn(device)} can no longer use it, and it wipes itself when it next has a link. Whatever it has not sent is lost${unsent > 0 ? `: ${unsent} at its last contact` : ''}.`;
  return (
    device.actions.includes('cut-off') && (
      <VerbButton
        operation={aboardDevices.cutOff}
        record={{ id: device.id }}
        size="xs"
        label="Cut off"
        done="The device is cut off"
        confirm={{ title: `Cut off ${device.name}?`, consequence }}
      />
    )
  );
}

function namesOn({ people }: AboardDevice): string {
  return people.map(({ name }) => name).join(', ');
}

function synchronised({ synchronisedAt }: AboardDevice): ReactNode {
  return synchronisedAt ? <Moment at={synchronisedAt} /> : <Muted>Not yet</Muted>;
}

const columns: Column<AboardDevice>[] = [
  {
    header: 'Vessel',
    sort: 'vessel',
    cell: (device) => (
      <>
        {device.vessels.map(({ assetId, name }) => (
          <div key={assetId}>
            <RecordLink quiet to={pages.asset(assetId)}>
              {name}
            </RecordLink>
          </div>
        ))}
        <Subline>
          {device.name}: {namesOn(device)}
        </Subline>
      </>
    ),
  },
  { header: 'Synchronised', cell: synchronised },
  { header: 'Last heard', from: 'lg', cell: ({ heardAt }) => heardAt && <Moment at={heardAt} /> },
  {
    header: 'Steps',
    cell: (device) => (
      <Wrap gap="2" justify="space-between" align="center">
        <Steps device={device} />
        <CutOffButton device={device} />
      </Wrap>
    ),
  },
];

/** When did we last hear from each vessel, and is anything of hers stuck? */
export function DevicesAboardPage(): ReactElement {
  const list = useList(aboardDevices.list, undefined, POLLING);
  return (
    <Page title="Devices aboard" summary="The phones and tablets that keep a vessel, as each was at its last contact.">
      <ListBar list={list} views={views} searchLabel="Search vessel or person" />
      <DataTable
        list={list}
        columns={columns}
        empty={
          <Empty icon={TabletSmartphone} title="No device keeps a vessel yet">
            One appears here as soon as someone who is limited to a vessel signs in on it.
          </Empty>
        }
      />
    </Page>
  );
}

export function SynchronisedPanel({ vessel }: { vessel: Vessel }): ReactNode {
  const filters = { aboardId: vessel.assetId, cutOff: false };
  const devices = useReadAll(aboardDevices.list, useHasNoLink() ? undefined : filters, POLLING).currentData?.items;
  const latest = devices?.toSorted((a, b) => (b.synchronisedAt ?? '').localeCompare(a.synchronisedAt ?? ''))[0];
  if (!devices) return null;

  const total = (field: 'waiting' | 'refused'): number => devices.reduce((sum, device) => sum + device[field], 0);
  return (
    <Panel title="Her link" action={latest && <RecordLink to={withFilters(PATH, filters)}>Devices</RecordLink>}>
      {latest ? (
        <Facts
          narrow
          facts={{
            Synchronised: synchronised(latest),
            Steps: <Steps device={{ ...latest, waiting: total('waiting'), refused: total('refused') }} />,
          }}
        />
      ) : (
        <Muted>No device keeps her yet.</Muted>
      )}
      <Box mt="3">
        <RecordLink to="/dashboard/outbox">Take her along on this device</RecordLink>
      </Box>
    </Panel>
  );
}
