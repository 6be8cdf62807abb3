import type { FieldWording } from '../platform/field-wording';
import type { Person } from '../platform/fields';
import { mailingInWords } from '../platform/mail';
import type { OfferLine } from './customer-quote';

export const customerQuoteFields: FieldWording = {
  of: ['customer-quote'],
  fields: {
    sent: mailingInWords,
    pencilled: (assets: Person[]) => assets.map(({ name }) => name).join(', '),
    prices: (lines: OfferLine[]) =>
      lines.map(({ description, quantity, unitPrice }) => `${description}: ${quantity} at ${unitPrice}`).join('; '),
  },
};
