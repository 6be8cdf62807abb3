import { type OfferLine, printedDay } from '@fairlead/contracts';
import { MUTED, printedFacts, printedFigure, printedSums, printedTable, type Printout } from '@fairlead/service-kit';
import { addressOf, figureColumn } from '../sending/printed-accounts';
import type { CustomerQuoteEntity, IssuedOffer } from './customer-quote.entity';

const BY_TARIFF = 'The job is charged by the times that it takes, at the tariff of its day.';
const BY_RATES = 'Quantities are estimates. The work is charged as it is done, at these rates.';

export function labelOf({ number }: CustomerQuoteEntity, { revision }: Pick<IssuedOffer, 'revision'>): string {
  return revision > 1 ? `${number} rev. ${revision}` : number;
}

export function quotePrintout(quote: CustomerQuoteEntity, offer: IssuedOffer): Printout {
  const { issuedOn, startsOn, endsOn, parties, taxRate } = offer;
  const figure = figureColumn<OfferLine>;
  const isReplaced = quote.issued.some(({ revision }) => revision > offer.revision);
  return {
    title: 'Quote',
    number: labelOf(quote, offer),
    watermark: issuedOn ? (isReplaced ? 'Replaced' : undefined) : 'Draft',
    sender: parties.seller,
    content: [
      printedFacts({ To: addressOf(parties.buyer) }),
      printedFacts({ Date: issuedOn && printedDay(issuedOn), 'Valid until': printedDay(offer.validUntil) }),
      printedFacts({ For: offer.title, When: [...new Set([startsOn, endsOn])].map(printedDay).join(' to ') }),
      printedTable(offer.prices, [
        {
          header: 'Description',
          cell: ({ description, working }) => [description, { text: working ?? '', color: MUTED, fontSize: 8 }],
        },
        figure('Quantity', ({ quantity, unit }) => [printedFigure(quantity), unit].filter(Boolean).join(' ')),
        figure('Price', ({ unitPrice }) => printedFigure(unitPrice)),
        figure('Net', ({ net }) => printedFigure(net)),
      ]),
      printedSums({
        Net: printedFigure(offer.net),
        [`Tax at ${taxRate}%`]: printedFigure(offer.tax),
        [`Total ${offer.currency}`]: printedFigure(offer.total),
      }),
      printedFacts({ Terms: offer.terms }),
      { text: offer.byTariff ? BY_TARIFF : BY_RATES, color: MUTED },
    ],
  };
}
