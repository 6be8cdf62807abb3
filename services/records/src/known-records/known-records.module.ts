import { serviceNames } from '@fairlead/contracts';
import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CopiedCustomValues1790000000902 } from '../custom-values/custom-values.migration';
import { CompanyListener } from './company.listener';
import { eventsListener } from './events.listener';
import { KnownRecordEntity } from './known-record.entity';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [KnownRecordEntity], migrations: [CopiedCustomValues1790000000902] }),
  ],
  controllers: [...serviceNames.map(eventsListener), CompanyListener],
})
export class KnownRecordsModule {}
