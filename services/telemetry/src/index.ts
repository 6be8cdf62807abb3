import type { ServiceDefinition } from '@fairlead/service-kit';
import { TelemetryModule } from './telemetry.module';

export const telemetry: ServiceDefinition = {
  name: 'telemetry',
  module: TelemetryModule,
  workingTables: [
    'alarm_watches',
    'arrivals',
    'bridge_lease',
    'device_activity',
    'held_readings',
    'known_assets',
    'latest_values',
  ],
};
