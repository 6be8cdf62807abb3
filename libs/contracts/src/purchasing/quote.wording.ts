import { printedDay } from '../platform/days-in-words';
import { type FieldWording, numbersOf } from '../platform/field-wording';
import { mailingInWords } from '../platform/mail';
import { noticeTemplate } from '../platform/notices';
import type { QuotedPrice } from './quote';

export const quoteRequestFields: FieldWording = {
  of: ['quote-request'],
  fields: { requisitions: numbersOf, orders: numbersOf },
};

function pricesInWords(prices: (QuotedPrice & { itemName: string })[]): string {
  return prices
    .map(
      ({ itemName, unitPrice, alternative }) => `${itemName} at ${unitPrice}${alternative ? ` (${alternative})` : ''}`,
    )
    .join('; ');
}

export const quoteFields: FieldWording = { of: ['quote'], fields: { sent: mailingInWords, prices: pricesInWords } };

interface Answer {
  number: string;
  vendorName: string;
}

export const vendorNotices = {
  quoted: noticeTemplate(
    'quote.answered',
    'vendor-answered',
    ({ number, vendorName, isDeclined, summary }: Answer & { isDeclined: boolean; summary: string }) => ({
      title: `${vendorName} has ${isDeclined ? 'declined' : 'quoted for'} ${number}`,
      detail: summary,
    }),
  ),
  confirmed: noticeTemplate(
    'purchase-order.confirmed',
    'vendor-answered',
    ({ number, vendorName, deliveryOn, isLate }: Answer & { deliveryOn: string; isLate: boolean }) => ({
      title: `${vendorName} has confirmed ${number}`,
      detail: `For delivery on ${printedDay(deliveryOn)}${isLate ? ', which is later than was asked' : ''}`,
    }),
  ),
};
