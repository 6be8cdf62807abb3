import { type CustomerQuote, type CustomerQuoteRow, customerQuotes, type Input, type Page } from '@fairlead/contracts';
import { type Call, filter, Handles, paginate, search, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { keepInReach } from '../books/reach';
import { CustomerQuoteEntity, showQuote } from './customer-quote.entity';

const EXPIRED = "record.status = 'issued' AND record.valid_until < :today";
const PENCILLED = "record.status IN ('draft', 'issued') AND record.valid_until >= :today AND record.pencilled <> '[]'";

@Controller()
export class CustomerQuoteQueries {
  @Handles(customerQuotes.list)
  list(input: Input<typeof customerQuotes.list>, call: Call): Promise<Page<CustomerQuoteRow>> {
    const query = select(call.db, CustomerQuoteEntity).setParameter('today', call.today);
    keepInReach(query, call.caller);
    search(query, input.q, ['record.number', 'record.title', 'record.customer_name']);
    filter(query, {
      'record.status = :value': input.status,
      'record.customer_id = :value': input.customerId,
      'record.ends_on >= :value': input.from,
      'record.starts_on <= :value': input.to,
      [`(${EXPIRED}) = :value`]: input.expired,
      [`(${PENCILLED}) = :value`]: input.pencilled,
    });
    return paginate(call, query, input, {
      sorts: { number: 'record.number', validUntil: 'record.valid_until', startsOn: 'record.starts_on' },
      toRow: (quote) => showQuote(quote, call),
    });
  }

  @Handles(customerQuotes.get)
  async get({ id }: Input<typeof customerQuotes.get>, call: Call): Promise<CustomerQuote> {
    return showQuote(await call.get(CustomerQuoteEntity, id), call);
  }
}
