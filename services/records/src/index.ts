import type { ServiceDefinition } from '@fairlead/service-kit';
import { RecordsModule } from './records.module';

export { AuditEntryEntity } from './audit/audit-entry.entity';
export { appendToChain, verifyChain } from './audit/chain';
export { writeArchive } from './company-exports/archive';

export const records: ServiceDefinition = {
  name: 'records',
  module: RecordsModule,
  workingTables: [
    'audit_head',
    'calendar_feeds',
    'company_exports',
    'copy_manifests',
    'entries_to_redact',
    'mail_choices',
    'notifications',
    'step_file_parts',
    'waiting_notices',
    'webhook_deliveries',
    'webhook_lanes',
  ],
};
