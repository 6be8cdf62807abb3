import {
  type CustomerQuote,
  customerQuotes,
  type Input,
  Offer,
  printedDay,
  type StoredFile,
} from '@fairlead/contracts';
import {
  assertVersion,
  assign,
  type Call,
  conflict,
  Handles,
  known,
  type Mail,
  mailDocument,
  print,
  printedFigure,
  printForDownload,
  refused,
  senderOf,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { knownCustomer } from '../customers/customer.entity';
import { presentParties } from '../invoices/parties';
import { attachment } from '../sending/attachment';
import { knownTariff } from '../tariffs/tariff.entity';
import { CustomerQuoteEntity, type IssuedOffer, quoteLifecycle, showQuote } from './customer-quote.entity';
import { priceOfHarbourJob } from './offer-prices';
import { labelOf, quotePrintout } from './quote-printout';

type Sending = Input<typeof customerQuotes.send>;

interface Issuing {
  quote: CustomerQuoteEntity;
  offer: IssuedOffer;
}

async function latestOffer(call: Call, quote: CustomerQuoteEntity): Promise<IssuedOffer> {
  const issued = quote.issued.find(({ revision }) => revision === quote.revision);
  if (issued) return issued;
  const parties = await presentParties(call, quote.customerId);
  return { ...Offer.parse(quote), parties, byTariff: quote.harbourJob !== null };
}

async function assertPricedAsNow(call: Call, { harbourJob, net }: CustomerQuoteEntity): Promise<void> {
  if (!harbourJob) return;
  const tariff = await knownTariff(call, harbourJob.tariffId);
  const now = priceOfHarbourJob(tariff, harbourJob, call.caller.company.timeZone).net;
  if (now === net) return;
  const detail = `${tariff.name} has changed, and this now comes to ${printedFigure(now)}. Edit the quote, and save it.`;
  throw conflict('tariff-changed', detail);
}

async function prepareIssue(verb: 'issue' | 'send', { id, version }: Sending, call: Call): Promise<Issuing> {
  const quote = await call.get(CustomerQuoteEntity, id);
  assertVersion(quote, version);
  quoteLifecycle.assertCan(verb, quote);
  if (quote.validUntil < call.today)
    throw refused('past-date', `It ran out on ${printedDay(quote.validUntil)}. Give it a later day first.`);
  if (quote.status === 'draft') await assertPricedAsNow(call, quote);
  const offer = await latestOffer(call, quote);
  return { quote, offer: { ...offer, issuedOn: offer.issuedOn ?? call.today } };
}

async function writeLetter(sending: Sending, call: Call): Promise<Issuing & { letter: Mail }> {
  const { quote, offer } = await prepareIssue('send', sending, call);
  const customer = await knownCustomer(call, quote.customerId);
  const to = sending.to ?? customer.email;
  if (!to) throw refused('no-address', `${customer.name} has no e-mail address. Give one.`, 'to');

  const pdf = await print(call, quotePrintout(quote, offer));
  const [sender, label, { name: us }] = [senderOf(call.caller), labelOf(quote, offer), offer.parties.seller];
  const paragraphs = [
    `Our quote ${label} for ${offer.title} is attached. It comes to ${offer.currency} ${printedFigure(offer.net)} before tax, and is valid until ${printedDay(offer.validUntil)}.`,
    sending.message,
    [sender?.name, us].filter(Boolean).join('\n'),
  ];
  const letter = {
    to,
    replyTo: sender?.email,
    subject: `Quote ${label} from ${us}`,
    text: paragraphs.filter(Boolean).join('\n\n'),
    attachments: [attachment(pdf.name, pdf.bytes)],
  };
  return { quote, offer, letter };
}

/** The offer was made from that version. */
async function lockAsIssued(
  work: UnitOfWork,
  { quote: { id, version }, offer }: Issuing,
): Promise<CustomerQuoteEntity> {
  const quote = await work.lock(CustomerQuoteEntity, { id, version });
  if (quote.status === 'issued') return quote;
  assign(quote, { status: 'issued', issuedOn: offer.issuedOn, issued: [...quote.issued, offer] });
  return work.save(quote, 'issued');
}

@Controller()
export class QuoteIssuingHandlers {
  @Handles(customerQuotes.pdf)
  async pdf({ id, revision }: Input<typeof customerQuotes.pdf>, call: Call): Promise<StoredFile> {
    const quote = await call.get(CustomerQuoteEntity, id);
    const isLatest = (revision ?? quote.revision) === quote.revision;
    const offer = isLatest ? await latestOffer(call, quote) : quote.issued.find((each) => each.revision === revision);
    return printForDownload(call, quotePrintout(quote, known(offer, 'revision', 'revision')));
  }

  @Handles(customerQuotes.issue, (input, call) => prepareIssue('issue', input, call))
  async issue(_input: object, work: UnitOfWork, issuing: Issuing): Promise<CustomerQuote> {
    return showQuote(await lockAsIssued(work, issuing), work);
  }

  @Handles(customerQuotes.send, writeLetter)
  async send(_input: object, work: UnitOfWork, issuing: Issuing & { letter: Mail }): Promise<CustomerQuote> {
    const quote = await lockAsIssued(work, issuing);
    quote.sent = await mailDocument(work, quote, issuing.letter);
    return showQuote(await work.save(quote, quote.sent.state === 'not-sent' ? 'had-no-mail-server' : 'sent'), work);
  }
}
