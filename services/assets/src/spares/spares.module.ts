import { Module } from '@nestjs/common';
import { PartsForecastReport } from './parts-forecast.report';
import { SisterHandlers } from './sister.handlers';
import { SpareHandlers } from './spares.handlers';

@Module({ controllers: [SpareHandlers, SisterHandlers, PartsForecastReport] })
export class SparesModule {}
