import { sites } from '@fairlead/contracts';
import { DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { SiteEntity } from './site.entity';
import { SiteHandlers, siteLimits } from './sites.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [SiteEntity] })],
  controllers: [SiteHandlers, masterHandlers(sites, SiteEntity, siteLimits)],
})
export class SitesModule {}
