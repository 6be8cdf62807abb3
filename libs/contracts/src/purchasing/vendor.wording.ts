import type { FieldWording } from '../platform/field-wording';
import type { VendorContact } from './vendors';

function contactsInWords(contacts: VendorContact[]): string {
  return contacts
    .map(({ name, role, email, phone }) => [name, role, email, phone].filter(Boolean).join(', '))
    .join('; ');
}

export const vendorFields: FieldWording = { of: ['vendor'], fields: { contacts: contactsInWords } };
