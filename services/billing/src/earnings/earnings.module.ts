import { Module } from '@nestjs/common';
import { BillingRunHandlers } from './billing-runs.handlers';
import { FromWorkHandlers } from './from-work.handlers';
import { RefreshingHandlers } from './refreshing.handlers';

@Module({ controllers: [FromWorkHandlers, RefreshingHandlers, BillingRunHandlers] })
export class EarningsModule {}
