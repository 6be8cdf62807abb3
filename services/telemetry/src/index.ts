import type { ServiceDefinition } from '@fairlead/service-kit';
import { TelemetryModule } from './telemetry.module';

export const telemetry: ServiceDefinition = { name: 'telemetry', module: TelemetryModule };
