import type { FieldWording } from '../platform/field-wording';
import { mailingInWords } from '../platform/mail';

export const invoiceFields: FieldWording = { of: ['invoice', 'credit-note'], fields: { sent: mailingInWords } };
