import { Module } from '@nestjs/common';
import { FuelLogsListener } from './fuel-logs.listener';

@Module({ controllers: [FuelLogsListener] })
export class FuelModule {}
