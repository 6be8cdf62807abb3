import { matrixControllers } from '@fairlead/approvals';
import { disposalMethods } from '@fairlead/contracts';
import { DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { DisposalMethodEntity } from './disposal-method.entity';
import { DisposalMethodHandlers } from './disposal-methods.handlers';
import { scrapMatrix, ScrapRuleEntity } from './scrap-matrix';
import { ScrapLineEntity, ScrapRequestEntity } from './scrap-request.entity';
import { ScrapRequestHandlers } from './scrap-requests.handlers';
import { ScrapRequestQueries } from './scrap-requests.queries';
import { WriteOffEntity, WriteOffLineEntity } from './write-off.entity';
import { WrittenOffHandlers } from './written-off.handlers';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [
        DisposalMethodEntity,
        ScrapRuleEntity,
        ScrapRequestEntity,
        ScrapLineEntity,
        WriteOffEntity,
        WriteOffLineEntity,
      ],
    }),
  ],
  controllers: [
    DisposalMethodHandlers,
    masterHandlers(disposalMethods, DisposalMethodEntity),
    ...matrixControllers(scrapMatrix, ScrapRequestEntity),
    ScrapRequestHandlers,
    WrittenOffHandlers,
    ScrapRequestQueries,
  ],
})
export class ScrapModule {}
