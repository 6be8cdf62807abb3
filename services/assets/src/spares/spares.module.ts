import { Module } from '@nestjs/common';
import { IdentifyQueries } from './identify.queries';
import { PartsForecastReport } from './parts-forecast.report';
import { SisterHandlers } from './sister.handlers';
import { SpareHandlers } from './spares.handlers';

@Module({ controllers: [IdentifyQueries, SpareHandlers, SisterHandlers, PartsForecastReport] })
export class SparesModule {}
