import type { ServiceDefinition } from '@fairlead/service-kit';
import { invariants } from './invariants';
import { InventoryModule } from './inventory.module';

export const inventory: ServiceDefinition = {
  name: 'inventory',
  module: InventoryModule,
  invariants,
  workingTables: ['daily_movements'],
};
