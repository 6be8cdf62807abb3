import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CompanyExportEntity } from './company-export.entity';
import { CompanyExportHandlers } from './company-exports.handlers';
import { CompanyExports1790000000865 } from './company-exports.migration';
import { ExportingJob } from './exporting.job';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CompanyExportEntity], migrations: [CompanyExports1790000000865] })],
  controllers: [CompanyExportHandlers, ExportingJob],
})
export class CompanyExportsModule {}
