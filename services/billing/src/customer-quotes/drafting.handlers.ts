import { isDeepStrictEqual } from 'node:util';
import {
  assets,
  type CustomerQuote,
  type CustomerQuoteDraft,
  customerQuotes,
  type Input,
  MAX_QUOTE_REVISIONS,
  Offer,
  type Person,
  USUAL_DAYS_OF_VALIDITY,
} from '@fairlead/contracts';
import { plain, totalsOf } from '@fairlead/money';
import { minutesAfter, toTheMinute } from '@fairlead/rules';
import {
  after,
  assertInOrder,
  assign,
  type Call,
  dateAt,
  Handles,
  nextNumber,
  personOf,
  refused,
  select,
  type UnitOfWork,
  usable,
  withdrawMail,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type Owned, ownerFor } from '../books/reach';
import { knownCustomer } from '../customers/customer.entity';
import { TariffEntity } from '../tariffs/tariff.entity';
import { CustomerQuoteEntity, quoteLifecycle, showQuote } from './customer-quote.entity';
import { priceOfHarbourJob, priceOfRate, quotedRates } from './offer-prices';

type Changes = Partial<CustomerQuoteDraft>;
type Update = Input<typeof customerQuotes.update>;

/** What other services said. What is to stay as it is, is undefined. */
interface Named {
  division?: Owned;
  pencilled?: Person[];
}

async function lookUpNamed({ divisionId, assetIds }: Changes, call: Call, quote?: CustomerQuoteEntity): Promise<Named> {
  const found = assetIds?.length ? await call.ask(assets.lookUp, { ids: assetIds }) : [];
  const pencilled = [...new Set(assetIds)].map((id) => {
    const asset = found.find((each) => each.id === id);
    return { id, name: usable(asset, 'asset', 'assetIds').name };
  });
  return {
    division: quote && divisionId === undefined ? undefined : await ownerFor(call, { divisionId }, quote),
    pencilled: assetIds && pencilled,
  };
}

async function lookUpChanged(changes: Update, call: Call): Promise<Named> {
  return lookUpNamed(changes, call, await call.get(CustomerQuoteEntity, changes.id));
}

async function priceByItsTariff(
  { db, caller }: UnitOfWork,
  quote: CustomerQuoteEntity,
  draft: NonNullable<Changes['harbourJob']>,
): Promise<void> {
  const zone = caller.company.timeZone;
  const { tariffId, discountRate = '0', shipName, grossTonnage, lengthMetres, from, to = null, minutes } = draft;
  const tariff = usable(await select(db, TariffEntity, { id: tariffId }).getOne(), 'tariff', 'harbourJob.tariffId');
  const startsAt = toTheMinute(draft.startsAt);
  const harbourJob = {
    ...{ tariffId, shipName, from, to, startsAt, minutes },
    tariffName: tariff.name,
    discountRate: plain(discountRate),
    grossTonnage: grossTonnage ? plain(grossTonnage) : null,
    lengthMetres: lengthMetres ? plain(lengthMetres) : null,
    boats: draft.boats ?? 1,
  };
  if (quote.pencilled.length > harbourJob.boats)
    throw refused('too-many-boats', `It is for ${harbourJob.boats}. Pencil in no more than that.`, 'assetIds');
  assign(quote, {
    harbourJob,
    rates: [],
    currency: tariff.currency,
    taxRate: quote.version === 0 ? tariff.taxRate : undefined,
    startsOn: dateAt(startsAt, zone),
    endsOn: dateAt(minutesAfter(startsAt, minutes - 1), zone),
    prices: [priceOfHarbourJob(tariff, harbourJob, zone)],
  });
}

function priceByItsRates(quote: CustomerQuoteEntity, changes: Changes): void {
  const { currency = quote.currency, startsOn = quote.version > 0 ? quote.startsOn : undefined } = changes;
  const rates = quotedRates(changes.rates ?? quote.rates, currency);
  if (rates.length === 0) throw refused('no-rates', 'Add a rate, or choose a tariff.', 'rates');
  if (!startsOn) throw refused('date-required', 'Give the first day of the work.', 'startsOn');
  const { endsOn = quote.version > 0 ? quote.endsOn : startsOn } = changes;
  assertInOrder({ from: startsOn, to: endsOn }, 'endsOn');
  const prices = rates.map((rate) => priceOfRate(rate, currency));
  assign(quote, { harbourJob: null, rates, currency, startsOn, endsOn, prices });
}

async function fill(work: UnitOfWork, quote: CustomerQuoteEntity, changes: Changes, named: Named): Promise<void> {
  const {
    title,
    validUntil,
    terms,
    taxRate,
    rates = [],
    harbourJob = rates.length > 0 ? null : quote.harbourJob,
  } = changes;
  if (harbourJob && rates.length > 0) throw refused('two-prices', 'Give either rates or a tariff.', 'rates');
  assign(quote, { title, validUntil, terms, pencilled: named.pencilled, ...named.division });
  if (harbourJob) await priceByItsTariff(work, quote, harbourJob);
  else priceByItsRates(quote, changes);
  assign(quote, { taxRate: taxRate && plain(taxRate) });
  const taxed = quote.prices.map(({ net }) => ({ quantity: '1', unitPrice: net, taxRate: quote.taxRate }));
  assign(quote, totalsOf(taxed, quote.currency));
}

/** What the customer has seen never changes. A pencil or a division is our own business, and takes no revision. */
async function reviseIfSeen(work: UnitOfWork, quote: CustomerQuoteEntity): Promise<'revised' | undefined> {
  const seen = quote.issued.find(({ revision }) => revision === quote.revision);
  const isAsSeen = seen && isDeepStrictEqual(Offer.parse(seen), Offer.parse(quote));
  if (isAsSeen && quote.status === 'issued') return undefined;
  assign(quote, { status: 'draft', reason: null });
  if (!seen) return undefined;
  if (quote.revision >= MAX_QUOTE_REVISIONS)
    throw refused('too-many-revisions', `A quote has at most ${MAX_QUOTE_REVISIONS} revisions. Draft a new one.`);
  await withdrawMail(work, quote, 'revised');
  assign(quote, { revision: quote.revision + 1, issuedOn: null, sent: null });
  return 'revised';
}

@Controller()
export class QuoteDraftingHandlers {
  @Handles(customerQuotes.create, (draft, call) => lookUpNamed(draft, call))
  async create(draft: CustomerQuoteDraft, work: UnitOfWork, named: Named): Promise<CustomerQuote> {
    const customer = usable(await knownCustomer(work, draft.customerId), 'customer', 'customerId');
    const quote = assign(new CustomerQuoteEntity(), {
      customerId: customer.id,
      customerName: customer.name,
      currency: customer.currency ?? work.caller.company.baseCurrency,
      validUntil: after(work.today, { days: USUAL_DAYS_OF_VALIDITY }),
      owner: personOf(work.caller),
    });
    await fill(work, quote, draft, named);
    quote.number = await nextNumber(work, 'QUO', work.today);
    return showQuote(await work.save(quote), work);
  }

  @Handles(customerQuotes.update, lookUpChanged)
  async update({ id, version, ...changes }: Update, work: UnitOfWork, named: Named): Promise<CustomerQuote> {
    const quote = await work.lock(CustomerQuoteEntity, { id, version });
    quoteLifecycle.assertCan('edit', quote);
    await fill(work, quote, changes, named);
    return showQuote(await work.save(quote, await reviseIfSeen(work, quote)), work);
  }

  @Handles(customerQuotes.decline)
  async decline({ reason, ...which }: Input<typeof customerQuotes.decline>, work: UnitOfWork): Promise<CustomerQuote> {
    const quote = await work.lock(CustomerQuoteEntity, which);
    quoteLifecycle.assertCan('decline', quote);
    await withdrawMail(work, quote, 'declined');
    return showQuote(await work.save(assign(quote, { status: 'declined', reason }), 'declined'), work);
  }
}
