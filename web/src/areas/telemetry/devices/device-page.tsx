import { type Device, deviceReadings, devices, pages } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Facts,
  formatQuantity,
  LinkButton,
  Loaded,
  Page,
  Panel,
  RecordLink,
  SheetButton,
  useMay,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import { ChartLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { RecordHistory } from '../../../shared/records/record-history';
import { DeviceState } from '../../../shared/telemetry/device-columns';
import { Ago, readingsPath, REFRESH } from '../../../shared/telemetry/telemetry-parts';
import { AlarmsPreview } from '../alarms/alarm-columns';
import { FleetPanel } from '../map/fleet-panel';
import { ConnectionPanel, RevokeButton } from './connection';
import { EditDeviceForm, MountForm } from './device-forms';
import { KeysPanel, MetersPanel, MountingsPanel, ProblemsPanel } from './device-panels';
import { UnreadMessages } from './unread-messages';

/** Is it getting through, and what does it say? */
export function DevicePage(): ReactElement {
  const query = useRead(devices.get, { id: useRecordId() }, REFRESH);
  const device = query.currentData;
  return (
    <Page
      title={device?.name ?? 'Device'}
      status={device && <DeviceState device={device} />}
      back={{ to: pages.devices, label: 'Devices' }}
      actions={device && <Actions device={device} />}
    >
      <Loaded query={query}>{(loaded) => <Body key={loaded.id} device={loaded} />}</Loaded>
    </Page>
  );
}

function Actions({ device }: { device: Device }): ReactElement {
  const can = (verb: string): boolean => device.actions.includes(verb);
  return (
    <>
      {can('deactivate') && (
        <VerbButton
          operation={devices.deactivate}
          record={device}
          label="Deactivate"
          done={`${device.name} is out of use`}
        />
      )}
      {can('activate') && (
        <VerbButton
          operation={devices.activate}
          record={device}
          label="Activate"
          done={`${device.name} is in use again`}
        />
      )}
      {can('revoke-token') && <RevokeButton device={device} />}
      {can('edit') && (
        <SheetButton label="Edit" title={device.name}>
          {(close) => <EditDeviceForm device={device} onDone={close} />}
        </SheetButton>
      )}
      <LinkButton to={readingsPath('device', device.id)}>
        <ChartLine /> Readings
      </LinkButton>
    </>
  );
}

function leadInWords(seconds: number): string {
  const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3600)];
  if (minutes < 120) return `${minutes} minutes`;
  return hours < 48 ? `${hours} hours` : `${formatQuantity(Math.round(hours / 24))} days`;
}

function Body({ device }: { device: Device }): ReactElement {
  const { id, gatewayId, gatewayName, lastMessageAt } = device;
  const keys = useRead(deviceReadings.keys, { id }).currentData?.items ?? [];
  // Until it has been heard, connecting it is all that there is to do.
  const [isNew] = useState(lastMessageAt === null);
  const may = useMay();

  const facts = {
    Code: device.code,
    Division: device.divisionName,
    Gateway: gatewayId && gatewayName && <RecordLink to={pages.device(gatewayId)}>{gatewayName}</RecordLink>,
    'Known there as': device.alias,
    'Own vessel': device.ownVessel,
    'Last message': lastMessageAt ? <Ago at={lastMessageAt} /> : 'None yet',
    Messages: formatQuantity(device.messageCount),
    Malformed: formatQuantity(device.malformedCount),
    'Set aside': formatQuantity(device.setAsideCount),
  };
  const move = (
    <DialogButton
      label={device.assetId ? 'Move' : 'Mount'}
      title={`Where is ${device.name}?`}
      offered={device.actions.includes('mount')}
    >
      {(close) => <MountForm device={device} onDone={close} />}
    </DialogButton>
  );

  return (
    <WithAside
      aside={
        <>
          <MountingsPanel device={device} action={move} />
          {may('asset.read') && <MetersPanel device={device} />}
          {!isNew && <ConnectionPanel device={device} />}
        </>
      }
      last={<RecordHistory id={id} />}
    >
      {device.clockAheadSeconds > 0 && (
        <Callout status="warning" title={`Its clock is ${leadInWords(device.clockAheadSeconds)} fast`}>
          Its readings are kept, and timed by their arrival. Set its clock, or what it sends late will have the wrong
          time.
        </Callout>
      )}
      <Panel>
        <Facts facts={facts} />
      </Panel>
      {isNew && <ConnectionPanel device={device} />}
      {keys.length > 0 && <KeysPanel device={device} keys={keys} />}
      <ProblemsPanel device={device} />
      <UnreadMessages deviceId={id} />
      {keys.some(({ key }) => key === 'latitude') && <FleetPanel deviceId={id} />}
      <AlarmsPreview narrow title="Alarms" filters={{ deviceId: id }} none="It has raised no alarm." />
    </WithAside>
  );
}
