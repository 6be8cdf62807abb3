import type { ServiceDefinition } from '@fairlead/service-kit';
import { invariants } from './invariants';
import { BillingModule } from './billing.module';

export const billing: ServiceDefinition = {
  name: 'billing',
  module: BillingModule,
  invariants,
  workingTables: ['month_changes', 'month_sums'],
};
