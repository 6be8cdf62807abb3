import { type LedgerAccount, ledgerAccounts } from '../billing/billing-settings';
import { type FieldWording, numberOf, numbersOf } from '../platform/field-wording';
import type { BankRule } from './bank-accounts';

export const accountFields: FieldWording = {
  of: ['ledger-account'],
  fields: { roles: (roles: LedgerAccount[]) => roles.map((role) => ledgerAccounts[role].name).join(', ') },
};

export const bankAccountFields: FieldWording = {
  of: ['bank-account'],
  fields: {
    rules: (rules: BankRule[]) => rules.map(({ text, accountName }) => `“${text}” to ${accountName}`).join(', '),
  },
};

export const bankLineFields: FieldWording = { of: ['bank-transaction'], fields: { matchedTo: numbersOf } };

export const entryFields: FieldWording = { of: ['journal-entry'], fields: { repeatOf: numberOf } };
