import { alarms, devices, pages } from '@fairlead/contracts';
import {
  DataTable,
  Empty,
  LinkButton,
  ListBar,
  Page,
  PickerFilter,
  useList,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { deviceSource } from '../../../shared/telemetry/device-field';
import { RULES_PATH } from '../../../shared/telemetry/telemetry-parts';
import { alarmColumn } from './alarm-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Open', filters: { open: 'true' } },
  { label: 'To acknowledge', filters: { status: 'raised' } },
  { label: 'Shelved', filters: { status: 'shelved' } },
  { label: 'Cleared', filters: { status: 'cleared' } },
];

/** What has gone out of bounds, and has someone seen it? */
export function AlarmsPage(): ReactElement {
  const list = useList(alarms.list);
  const { deviceId } = list.filters;
  const device = useRead(devices.get, deviceId ? { id: deviceId } : undefined).currentData;
  const rules = (
    <LinkButton to={RULES_PATH} variant="outline">
      Alarm rules
    </LinkButton>
  );
  return (
    <Page title="Alarms" summary="For the office. This is not a ship's safety alarm system." actions={rules}>
      <ListBar list={list} views={views} searchLabel="Search alarm or asset">
        <PickerFilter list={list} name="deviceId" noun="device" source={deviceSource} chosen={device?.name} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(alarmColumn)}
        rowLink={({ id }) => pages.alarm(id)}
        empty={
          <Empty icon={BellRing} title="No alarms yet" action={rules}>
            A rule raises one when a reading stays past a threshold, or when a device falls silent.
          </Empty>
        }
      />
    </Page>
  );
}
