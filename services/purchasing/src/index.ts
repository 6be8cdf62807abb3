import type { ServiceDefinition } from '@fairlead/service-kit';
import { PurchasingModule } from './purchasing.module';

export const purchasing: ServiceDefinition = {
  name: 'purchasing',
  module: PurchasingModule,
  workingTables: ['item_categories', 'order_accounts'],
};
