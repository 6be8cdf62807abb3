import { Module } from '@nestjs/common';
import { PrintoutHandlers } from './printouts.handlers';

@Module({ controllers: [PrintoutHandlers] })
export class PrintoutsModule {}
