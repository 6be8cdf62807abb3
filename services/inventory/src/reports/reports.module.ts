import { Module } from '@nestjs/common';
import { ScrapReport } from './scrap.report';
import { SlowMoversReport } from './slow-movers.report';
import { StockValuationReport } from './stock-valuation.report';

@Module({ controllers: [StockValuationReport, SlowMoversReport, ScrapReport] })
export class ReportsModule {}
