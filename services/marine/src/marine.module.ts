import { Module } from '@nestjs/common';
import { AssignmentsModule } from './assignments/assignments.module';
import { CertificatesModule } from './certificates/certificates.module';
import { ComplianceModule } from './compliance/compliance.module';
import { CrewModule } from './crew/crew.module';
import { DispatchModule } from './dispatch/dispatch.module';
import { DocumentsModule } from './documents/documents.module';
import { JobLogsModule } from './job-logs/job-logs.module';
import { JobsModule } from './jobs/jobs.module';
import { MigrationsModule } from './migrations/migrations.module';
import { PermitsModule } from './permits/permits.module';
import { ReadinessModule } from './readiness/readiness.module';
import { ReportsModule } from './reports/reports.module';
import { RestModule } from './rest/rest.module';
import { RulesModule } from './rules/rules.module';
import { SafetyModule } from './safety/safety.module';
import { SignOffsModule } from './sign-offs/sign-offs.module';
import { TracksModule } from './tracks/tracks.module';
import { VesselsModule } from './vessels/vessels.module';
import { VettingLinksModule } from './vetting-links/vetting-links.module';

@Module({
  imports: [
    MigrationsModule,
    VesselsModule,
    RulesModule,
    CertificatesModule,
    CrewModule,
    DocumentsModule,
    AssignmentsModule,
    RestModule,
    PermitsModule,
    SafetyModule,
    ReadinessModule,
    ComplianceModule,
    JobsModule,
    JobLogsModule,
    DispatchModule,
    SignOffsModule,
    TracksModule,
    VettingLinksModule,
    ReportsModule,
  ],
})
export class MarineModule {}
