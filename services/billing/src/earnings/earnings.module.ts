import { Module } from '@nestjs/common';
import { BillingRunHandlers } from './billing-runs.handlers';
import { BookedDayQueries } from './booked-days.queries';
import { FromWorkHandlers } from './from-work.handlers';
import { RefreshingHandlers } from './refreshing.handlers';

@Module({ controllers: [FromWorkHandlers, RefreshingHandlers, BillingRunHandlers, BookedDayQueries] })
export class EarningsModule {}
