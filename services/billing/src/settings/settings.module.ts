import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { BillingSettingsEntity } from './billing-settings.entity';
import { BillingSettingsHandlers } from './billing-settings.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [BillingSettingsEntity] })],
  controllers: [BillingSettingsHandlers],
})
export class SettingsModule {}
