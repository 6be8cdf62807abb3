import { deviceImport, devices, pages } from '@fairlead/contracts';
import { DataTable, Empty, FormPage, ImportButton, ListBar, Page, useList, type View } from '@fairlead/web-kit';
import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { deviceColumns, NewDeviceButton } from '../../../shared/telemetry/device-columns';
import { REFRESH } from '../../../shared/telemetry/telemetry-parts';
import { freshTokens } from './connection';
import { NewDeviceForm } from './device-forms';
import { UnknownDevices } from './unknown-devices';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Reporting', filters: { status: 'reporting' } },
  { label: 'Quiet', filters: { status: 'quiet' } },
  { label: 'Never heard', filters: { status: 'never-heard' } },
  { label: 'With problems', filters: { withProblems: 'true' } },
];

/** Which devices are reporting, and which have stopped? */
export function DevicesPage(): ReactElement {
  const list = useList(devices.list, undefined, REFRESH);
  return (
    <Page
      title="Devices"
      actions={
        <>
          <ImportButton kind={deviceImport} />
          <NewDeviceButton />
        </>
      }
    >
      <UnknownDevices />
      <ListBar list={list} views={views} searchLabel="Search code or name" />
      <DataTable
        list={list}
        columns={deviceColumns}
        rowLink={({ id }) => pages.device(id)}
        empty={
          <Empty icon={RadioTower} title="No devices yet" action={<NewDeviceButton />}>
            A device is a logger, gateway or sensor that publishes readings over MQTT or HTTP with a token of its own.
          </Empty>
        }
      />
    </Page>
  );
}

export function NewDevicePage(): ReactElement {
  const navigate = useNavigate();
  return (
    <FormPage title="New device" back={{ to: pages.devices, label: 'Devices' }}>
      <NewDeviceForm
        onDone={({ id, token }) => {
          freshTokens.set(id, token);
          void navigate(pages.device(id), { replace: true });
        }}
      />
    </FormPage>
  );
}
