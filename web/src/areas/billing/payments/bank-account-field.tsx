import { bankAccounts } from '@fairlead/contracts';
import { SelectField, useMay, useReadAll } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

/** Left out until the company has a bank account. */
export function BankAccountField(): ReactNode {
  const banks = useReadAll(bankAccounts.list, useMay()('bank.read') ? { active: true } : undefined).data?.items ?? [];
  const options = banks.map(({ id, name, currency }) => ({ value: id, label: `${name}, ${currency}` }));
  return (
    banks.length > 0 && (
      <SelectField
        name="bankAccountId"
        label="Bank account"
        options={[{ value: '', label: 'The usual one' }, ...options]}
      />
    )
  );
}
