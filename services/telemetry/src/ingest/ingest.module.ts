import { Module } from '@nestjs/common';
import { ProcessingModule } from '../processing/processing.module';
import { HttpMessageHandlers } from './http.handlers';
import { IngestQueue } from './ingest-queue';

@Module({
  imports: [ProcessingModule],
  controllers: [HttpMessageHandlers],
  providers: [IngestQueue],
  exports: [IngestQueue],
})
export class IngestModule {}
