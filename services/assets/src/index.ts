import type { ServiceDefinition } from '@fairlead/service-kit';
import { AssetsModule } from './assets.module';

export const assets: ServiceDefinition = {
  name: 'assets',
  module: AssetsModule,
  workingTables: ['company', 'standing_changes', 'work_order_billing'],
};
