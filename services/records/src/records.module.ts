import { Module } from '@nestjs/common';
import { AboardModule } from './aboard/aboard.module';
import { AuditModule } from './audit/audit.module';
import { CompanyExportsModule } from './company-exports/company-exports.module';
import { DocumentsModule } from './documents/documents.module';
import { ExpiriesModule } from './expiries/expiries.module';
import { KnownRecordsModule } from './known-records/known-records.module';
import { LeaversModule } from './leavers/leavers.module';
import { MigrationsModule } from './migrations/migrations.module';
import { NotificationsModule } from './notifications/notifications.module';
import { ReportsModule } from './reports/reports.module';
import { SavedViewsModule } from './saved-views/saved-views.module';
import { SearchModule } from './search/search.module';
import { WebhooksModule } from './webhooks/webhooks.module';

@Module({
  imports: [
    MigrationsModule,
    KnownRecordsModule,
    AuditModule,
    DocumentsModule,
    ExpiriesModule,
    NotificationsModule,
    SearchModule,
    ReportsModule,
    SavedViewsModule,
    LeaversModule,
    AboardModule,
    WebhooksModule,
    CompanyExportsModule,
  ],
})
export class RecordsModule {}
