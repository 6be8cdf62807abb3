import { contracts, customers, vendors } from '@fairlead/contracts';
import { type Choice, notifyOfProblem, read, useProfile } from '@fairlead/web-kit';
import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';

const GETTERS = new Map(
  Object.entries({ customerId: customers.get, vendorId: vendors.get, contractId: contracts.get }),
);

/** A form's currency follows the customer, vendor or contract that is chosen in it. */
export function useCurrencyOfChoice(): void {
  const { subscribe, setValue } = useFormContext();
  const { baseCurrency } = useProfile().company;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name = '', values }) => {
          const [getter, choice] = [GETTERS.get(name), values[name] as Choice | null | undefined];
          if (!getter || !choice) return;
          read(getter, { id: choice.id }).then(
            ({ currency }) => setValue('currency', currency ?? baseCurrency),
            notifyOfProblem,
          );
        },
      }),
    [subscribe, setValue, baseCurrency],
  );
}
