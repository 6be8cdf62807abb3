import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { VettingLinkEntity } from './vetting-link.entity';
import { VettingLinkHandlers } from './vetting-links.handlers';
import { VettingLinks1790000000833 } from './vetting-links.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [VettingLinkEntity], migrations: [VettingLinks1790000000833] })],
  controllers: [VettingLinkHandlers],
})
export class VettingLinksModule {}
