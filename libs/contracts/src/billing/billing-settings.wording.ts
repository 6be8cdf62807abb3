import type { FieldWording } from '../platform/field-wording';
import { LedgerAccount, ledgerAccounts } from './billing-settings';

function codesInWords(codes: Record<LedgerAccount, string>): string {
  return LedgerAccount.options
    .filter((account) => account in codes)
    .map((account) => `${ledgerAccounts[account].name} ${codes[account]}`)
    .join(', ');
}

export const billingSettingsFields: FieldWording = { of: ['billing-settings'], fields: { accountCodes: codesInWords } };
