import { contracts, customers, vendors } from '@fairlead/contracts';
import { type Choice, notifyOfProblem, read, useProfile } from '@fairlead/web-kit';
import { useEffect, useRef } from 'react';
import { useFormContext } from 'react-hook-form';

const GETTERS = new Map(
  Object.entries({ customerId: customers.get, vendorId: vendors.get, contractId: contracts.get }),
);

/** A form's currency follows the customer, vendor or contract that is chosen in it, until the user chooses their own. */
export function useCurrencyOfChoice(): void {
  const { subscribe, getValues, setValue } = useFormContext();
  const { baseCurrency } = useProfile().company;
  // A form opens in another currency when it holds a draft or a saved document.
  const isTheirOwn = useRef(getValues('currency') !== baseCurrency);
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name = '', type, values }) => {
          if (name === 'currency' && type === 'change') isTheirOwn.current = true;
          const [getter, choice] = [GETTERS.get(name), values[name] as Choice | null | undefined];
          if (!getter || !choice) return;
          read(getter, { id: choice.id }).then(({ currency }) => {
            if (!isTheirOwn.current) setValue('currency', currency ?? baseCurrency);
          }, notifyOfProblem);
        },
      }),
    [subscribe, setValue, baseCurrency],
  );
}
