import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { QuoteAcceptingHandlers } from './accepting.handlers';
import { CustomerQuoteEntity } from './customer-quote.entity';
import { CustomerQuotes1790000000870 } from './customer-quotes.migration';
import { CustomerQuoteQueries } from './customer-quotes.queries';
import { QuoteDraftingHandlers } from './drafting.handlers';
import { QuoteIssuingHandlers } from './issuing.handlers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CustomerQuoteEntity], migrations: [CustomerQuotes1790000000870] })],
  controllers: [QuoteDraftingHandlers, QuoteIssuingHandlers, QuoteAcceptingHandlers, CustomerQuoteQueries],
})
export class CustomerQuotesModule {}
