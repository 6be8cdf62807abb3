import { Module } from '@nestjs/common';
import { MetersModule } from '../meters/meters.module';
import { ReadingsProcessor } from './readings-processor';

@Module({ imports: [MetersModule], providers: [ReadingsProcessor], exports: [ReadingsProcessor] })
export class ProcessingModule {}
