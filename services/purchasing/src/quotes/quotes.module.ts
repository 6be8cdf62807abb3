import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AnsweringHandlers } from './answering.handlers';
import { AskingHandlers } from './asking.handlers';
import { AwardingHandlers } from './awarding.handlers';
import { QuoteImportHandlers } from './quote-import.handlers';
import { QuoteRequestEntity, RequestLineEntity } from './quote-request.entity';
import { QuoteRequestQueries } from './quote-requests.queries';
import { QuoteRuleEntity } from './quote-rule';
import { QuoteRuleHandlers } from './quote-rule.handlers';
import { QuoteEntity } from './quote.entity';
import { Quotes1790000000650 } from './quotes.migration';
import { RequestMailHandlers } from './request-mail.handlers';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [QuoteRequestEntity, RequestLineEntity, QuoteEntity, QuoteRuleEntity],
      migrations: [Quotes1790000000650],
    }),
  ],
  controllers: [
    AskingHandlers,
    RequestMailHandlers,
    AnsweringHandlers,
    QuoteImportHandlers,
    AwardingHandlers,
    QuoteRequestQueries,
    QuoteRuleHandlers,
  ],
})
export class QuotesModule {}
