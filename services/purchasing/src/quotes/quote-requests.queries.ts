import {
  type Caller,
  type Comparison,
  type Input,
  type Page,
  type QuoteRequest,
  type QuoteRequestRow,
  quoteRequests,
} from '@fairlead/contracts';
import { toPrice } from '@fairlead/money';
import {
  type Call,
  type Context,
  filter,
  Handles,
  paginate,
  Problem,
  search,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In, Not } from 'typeorm';
import { itemIdsOf, latestPrices } from '../prices/purchase-price.entity';
import { lookUpRate } from '../purchase-orders/exchange-rate';
import { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { unsentLink } from '../vendor-links/links';
import { type Basis, compareQuotes } from './comparison';
import { type AsOf, QuoteRequestEntity, requestLifecycle } from './quote-request.entity';
import { type QuoteEntity, quotesOf } from './quote.entity';

export async function hasLiveOrders({ db }: Context, { orders }: QuoteRequestEntity): Promise<boolean> {
  const ids = orders.map(({ id }) => id);
  return ids.length > 0 && select(db, PurchaseOrderEntity, { id: In(ids), status: Not('cancelled') }).getExists();
}

export async function showRequest(context: Context, request: QuoteRequestEntity): Promise<QuoteRequest> {
  const applies: Record<string, boolean | undefined> = {
    award: request.quotedCount > 0,
    reopen: !(await hasLiveOrders(context, request)),
  };
  const actions = requestLifecycle.actionsFor(request, context.caller).filter((verb) => applies[verb] ?? true);
  const quotes = (await quotesOf(context, request)).map((quote) => ({
    ...quote,
    unsentLink: actions.includes('send') ? unsentLink(context, 'quote', quote, (to) => to) : null,
  }));
  return { ...request, quotes, actions };
}

/** A vendor may quote in any currency. One that the company has no rate for leaves the others to be compared. */
export async function ratesToday(call: Call, quotes: readonly QuoteEntity[]): Promise<AsOf> {
  const rates: AsOf['rates'] = {};
  for (const currency of new Set(quotes.map((quote) => quote.currency))) {
    rates[currency] = await lookUpRate(currency, call).catch((error: unknown) => {
      if (error instanceof Problem && error.status === 422) return undefined;
      throw error;
    });
  }
  return { date: call.today, rates };
}

export function basisOf({ sailsOn, neededBy }: QuoteRequestEntity, asOf: AsOf, { company }: Caller): Basis {
  return { ...asOf, baseCurrency: company.baseCurrency, deadline: sailsOn ?? neededBy };
}

export function answered(quotes: readonly QuoteEntity[]): QuoteEntity[] {
  return quotes.filter(({ status }) => status === 'quoted');
}

@Controller()
export class QuoteRequestQueries {
  @Handles(quoteRequests.list)
  list(input: Input<typeof quoteRequests.list>, call: Call): Promise<Page<QuoteRequestRow>> {
    const query = call.db.createQueryBuilder(QuoteRequestEntity, 'request');
    withinReach(query, call.caller, 'request');
    search(query, input.q, ['request.number', 'request.summary']);
    filter(query, {
      'request.status = :value': input.status,
      'request.project_id = :value': input.projectId,
      'request.id IN (SELECT request_id FROM quotes WHERE vendor_id = :value)': input.vendorId,
      'request.id IN (SELECT document_id FROM quote_request_lines WHERE requisition_id = :value)': input.requisitionId,
    });
    return paginate(call, query, input, {
      sorts: { date: 'request.date', number: 'request.number', replyBy: 'request.reply_by' },
      toRow: (request) => ({ ...request, actions: [] }),
    });
  }

  @Handles(quoteRequests.get)
  async get({ id }: Input<typeof quoteRequests.get>, call: Call): Promise<QuoteRequest> {
    return showRequest(call, await call.get(QuoteRequestEntity, id));
  }

  @Handles(quoteRequests.comparison)
  async comparison({ id }: Input<typeof quoteRequests.comparison>, call: Call): Promise<Comparison> {
    const request = await call.get(QuoteRequestEntity, id);
    const quotes = answered(await quotesOf(call, request));
    const basis = basisOf(request, request.awardedAsOf ?? (await ratesToday(call, quotes)), call.caller);
    const paid = await latestPrices(call, itemIdsOf(request.lines), {
      'price.received_quantity > 0 AND price.date <= :value': basis.date,
      'price.order_id <> ALL(:value)': request.orders.map((order) => order.id),
    });
    const lines = request.lines.map((line) => {
      const last = paid.get(line.itemId);
      return { ...line, lastPaid: last ? { ...last, basePrice: toPrice(last.basePrice, basis.baseCurrency) } : null };
    });
    return { ...basis, lines, items: compareQuotes(request.lines, quotes, basis) };
  }
}
