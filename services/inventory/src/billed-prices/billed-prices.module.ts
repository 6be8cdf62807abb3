import { Module } from '@nestjs/common';
import { BilledPricesListener } from './billed-prices.listener';

@Module({ controllers: [BilledPricesListener] })
export class BilledPricesModule {}
