import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { Aboard1790000000501 } from './aboard.migration';
import { CopyHandlers } from './copy.handlers';
import { StepFileHandlers } from './step-files.handlers';
import { StepHandlers } from './steps.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [], migrations: [Aboard1790000000501] })],
  controllers: [CopyHandlers, StepHandlers, StepFileHandlers],
})
export class AboardModule {}
