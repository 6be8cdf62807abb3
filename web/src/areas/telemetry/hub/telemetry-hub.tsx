import { alarms, devices, pages, unknownDevices } from '@fairlead/contracts';
import { CountFigure, formatCount, HubFigure, HubFigures, Page, useRead, withFilters } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { NewDeviceButton } from '../../../shared/telemetry/device-columns';
import { ALARMS_PATH, REFRESH } from '../../../shared/telemetry/telemetry-parts';
import { AlarmsPreview } from '../alarms/alarm-columns';
import { FleetPanel } from '../map/fleet-panel';
import { RetentionPanel } from './retention-panel';

const deviceFigures = [
  { label: 'Reporting', hint: 'Heard within 15 minutes', filters: { status: 'reporting' } },
  { label: 'Quiet', hint: 'Not heard for longer', filters: { status: 'quiet' } },
  { label: 'With problems', hint: "In the last day's messages", filters: { withProblems: 'true' } },
] as const;

function DevicesFigure({ filters, ...figure }: (typeof deviceFigures)[number]): ReactElement {
  const query = useRead(devices.list, { ...filters, limit: 1 }, REFRESH);
  const to = withFilters(pages.devices, filters);
  return <HubFigure {...figure} to={to} query={query} show={({ total }) => formatCount(total)} />;
}

/** Where is the fleet, and is anything wrong with it? */
export function TelemetryHub(): ReactElement {
  return (
    <Page title="Telemetry" actions={<NewDeviceButton />}>
      <HubFigures>
        <CountFigure
          label="Open alarms"
          hint="Raised, and not yet cleared"
          to={ALARMS_PATH}
          list={alarms.list}
          filters={{ open: true }}
        />
        {deviceFigures.map((figure) => (
          <DevicesFigure key={figure.label} {...figure} />
        ))}
        <CountFigure
          label="To approve"
          hint="Names that no device has"
          to={pages.devices}
          list={unknownDevices.list}
          filters={{ ignored: false }}
        />
      </HubFigures>
      <FleetPanel />
      <AlarmsPreview title="Open alarms" filters={{ open: true }} none="No alarm is open." />
      <RetentionPanel />
    </Page>
  );
}
