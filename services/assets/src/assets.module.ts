import { Module } from '@nestjs/common';
import { CertificatesModule } from './certificates/certificates.module';
import { CompanyModule } from './company/company.module';
import { InsuranceModule } from './insurance/insurance.module';
import { MetersModule } from './meters/meters.module';
import { MigrationsModule } from './migrations/migrations.module';
import { ModelsModule } from './models/models.module';
import { PrintoutsModule } from './printouts/printouts.module';
import { ProjectsModule } from './projects/projects.module';
import { RegisterModule } from './register/register.module';
import { ReportsModule } from './reports/reports.module';
import { SchedulesModule } from './schedules/schedules.module';
import { SettingsModule } from './settings/settings.module';
import { SitesModule } from './sites/sites.module';
import { SparesModule } from './spares/spares.module';
import { StandingModule } from './standing/standing.module';
import { WorkImportsModule } from './work-imports/work-imports.module';
import { WorkOrdersModule } from './work-orders/work-orders.module';

@Module({
  imports: [
    MigrationsModule,
    CompanyModule,
    SettingsModule,
    SitesModule,
    RegisterModule,
    MetersModule,
    SchedulesModule,
    WorkOrdersModule,
    WorkImportsModule,
    ModelsModule,
    SparesModule,
    ProjectsModule,
    InsuranceModule,
    CertificatesModule,
    StandingModule,
    PrintoutsModule,
    ReportsModule,
  ],
})
export class AssetsModule {}
