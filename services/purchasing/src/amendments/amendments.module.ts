import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AmendmentHandlers } from './amendments.handlers';
import { RevisionEntity } from './revision.entity';

@Module({ imports: [DatabaseModule.forFeature({ entities: [RevisionEntity] })], controllers: [AmendmentHandlers] })
export class AmendmentsModule {}
