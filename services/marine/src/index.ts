import type { ServiceDefinition } from '@fairlead/service-kit';
import { MarineModule } from './marine.module';

export const marine: ServiceDefinition = { name: 'marine', module: MarineModule, workingTables: ['fleet_changes'] };
