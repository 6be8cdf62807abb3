import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { TariffImportHandlers } from './tariff-import.handlers';
import { TariffEntity } from './tariff.entity';
import { TariffHandlers, tariffRegister } from './tariffs.handlers';
import { Tariffs1790000000810 } from './tariffs.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [TariffEntity], migrations: [Tariffs1790000000810] })],
  controllers: [TariffHandlers, tariffRegister, TariffImportHandlers],
})
export class TariffsModule {}
