import { type Input, type QuoteDraft, type QuoteRequest, quoteRequests } from '@fairlead/contracts';
import { plain, toAmount, toPrice } from '@fairlead/money';
import { assign, clock, Handles, personOf, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { QuoteRequestEntity, requestLifecycle } from './quote-request.entity';
import { answered, showRequest } from './quote-requests.queries';
import { lockQuotes, type QuoteEntity, quoteFrom } from './quote.entity';

type Entered = Input<typeof quoteRequests.enterQuote>;

function pricesOf(
  { lines, declined }: QuoteDraft,
  request: QuoteRequestEntity,
  currency: string,
): QuoteEntity['prices'] {
  const unpriced = new Map(request.lines.map((line) => [line.id, line]));
  const prices = lines.flatMap(({ lineId, unitPrice, leadDays = null, alternative }, at) => {
    const line = unpriced.get(lineId);
    if (!line) {
      const detail = `This is no longer a line of ${request.number}, or is sent twice. Open the request again.`;
      throw refused('unknown-line', detail, `lines.${at}.lineId`);
    }
    unpriced.delete(lineId);
    if (declined) return [];
    if (!unitPrice) {
      if (alternative) throw refused('no-price', 'Give the price of what you offer instead.', `lines.${at}.unitPrice`);
      return [];
    }
    const offered = alternative?.length ? alternative : null;
    return { lineId, itemName: line.itemName, unitPrice: toPrice(unitPrice, currency), leadDays, alternative: offered };
  });
  if (prices.length > 0 || declined) return prices;
  throw refused('no-price', 'No line has a price. Give one, or decline the whole request.', 'lines');
}

/** An answer replaces the one before it whole. The history keeps both. */
export async function takeQuote(
  work: UnitOfWork,
  request: QuoteRequestEntity,
  { vendorId, enteredBy }: Pick<QuoteEntity, 'vendorId' | 'enteredBy'>,
  draft: QuoteDraft,
): Promise<QuoteEntity> {
  const quotes = await lockQuotes(work, request);
  const quote = quoteFrom(quotes, vendorId, 'vendorId');
  const { currency = quote.currency, leadDays = null, validUntil = null, reference = null, remarks = null } = draft;
  assign(quote, {
    status: draft.declined ? 'declined' : 'quoted',
    currency,
    freight: toAmount(draft.freight ?? '0', currency),
    discountRate: plain(draft.discountRate ?? '0'),
    leadDays,
    validUntil,
    reference,
    remarks,
    prices: pricesOf(draft, request, currency),
    answeredAt: clock.instant(),
    enteredBy,
  });
  await work.save(quote, enteredBy ? 'entered' : 'answered');
  await work.save(
    assign(request, { quotedCount: answered(quotes).length, answerCount: request.answerCount + 1 }),
    'quoted',
  );
  return quote;
}

@Controller()
export class AnsweringHandlers {
  @Handles(quoteRequests.enterQuote)
  async enter({ id, version, vendorId, ...draft }: Entered, work: UnitOfWork): Promise<QuoteRequest> {
    const request = await work.lock(QuoteRequestEntity, { id, version });
    requestLifecycle.assertCan('quote', request);
    await takeQuote(work, request, { vendorId, enteredBy: personOf(work.caller) }, draft);
    return showRequest(work, request);
  }
}
