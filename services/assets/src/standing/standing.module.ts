import { Module } from '@nestjs/common';
import { FigureQueries } from './figures.queries';
import { FindingQueries } from './findings.queries';

@Module({ controllers: [FigureQueries, FindingQueries] })
export class StandingModule {}
