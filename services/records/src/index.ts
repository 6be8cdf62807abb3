import type { ServiceDefinition } from '@fairlead/service-kit';
import { RecordsModule } from './records.module';

export { AuditEntryEntity } from './audit/audit-entry.entity';
export { appendToChain, verifyChain } from './audit/chain';

export const records: ServiceDefinition = { name: 'records', module: RecordsModule };
