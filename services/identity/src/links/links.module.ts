import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { LinkEntity } from './links';
import { LinkHandlers } from './links.handlers';

@Module({ imports: [DatabaseModule.forFeature({ entities: [LinkEntity] })], controllers: [LinkHandlers] })
export class LinksModule {}
