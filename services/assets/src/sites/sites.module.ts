import { codesByName, sites } from '@fairlead/contracts';
import { codesByNameHandler, DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { SitePositions1790000000832 } from './site-positions.migration';
import { SiteEntity } from './site.entity';
import { SiteHandlers, siteLimits } from './sites.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [SiteEntity], migrations: [SitePositions1790000000832] })],
  controllers: [
    SiteHandlers,
    masterHandlers(sites, SiteEntity, siteLimits),
    codesByNameHandler(codesByName.siteCode, SiteEntity),
  ],
})
export class SitesModule {}
