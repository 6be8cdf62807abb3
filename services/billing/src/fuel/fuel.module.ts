import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CopiedLogEntity } from './copied-log.entity';
import { FuelLogsListener } from './fuel-logs.listener';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CopiedLogEntity] })],
  controllers: [FuelLogsListener],
})
export class FuelModule {}
