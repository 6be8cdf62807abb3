import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { StockSettingsEntity } from './stock-settings.entity';
import { StockSettingsHandlers } from './stock-settings.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [StockSettingsEntity] })],
  controllers: [StockSettingsHandlers],
})
export class SettingsModule {}
