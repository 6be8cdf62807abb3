import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { HarbourChargeEntity } from './harbour-charge.entity';
import { HarbourChargeHandlers } from './harbour-charges.handlers';
import { HarbourJobsListener } from './harbour-jobs.listener';
import { HarbourTermsHandlers } from './harbour-terms.handlers';
import { HarbourCharges1790000000812 } from './harbour.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [HarbourChargeEntity], migrations: [HarbourCharges1790000000812] })],
  controllers: [HarbourJobsListener, HarbourTermsHandlers, HarbourChargeHandlers],
})
export class HarbourModule {}
