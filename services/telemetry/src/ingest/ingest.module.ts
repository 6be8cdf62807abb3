import { Module } from '@nestjs/common';
import { DigestModule } from '../digest/digest.module';
import { HttpMessageHandlers } from './http.handlers';
import { Intake } from './intake';

@Module({ imports: [DigestModule], controllers: [HttpMessageHandlers], providers: [Intake], exports: [Intake] })
export class IngestModule {}
