import { taxRates } from '@fairlead/contracts';
import { DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CurrencyHandlers } from './currencies.handlers';
import { CurrencyEntity, ExchangeRateEntity } from './currency.entity';
import { ExchangeRateImportHandlers } from './exchange-rate-import.handlers';
import { ExchangeRateHandlers } from './exchange-rates.handlers';
import { TaxRateEntity } from './tax-rate.entity';
import { TaxRateHandlers } from './tax-rates.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CurrencyEntity, ExchangeRateEntity, TaxRateEntity] })],
  controllers: [
    CurrencyHandlers,
    ExchangeRateHandlers,
    ExchangeRateImportHandlers,
    TaxRateHandlers,
    masterHandlers(taxRates, TaxRateEntity),
  ],
})
export class RatesModule {}
