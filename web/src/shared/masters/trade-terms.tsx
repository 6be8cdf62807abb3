import { currencies } from '@fairlead/contracts';
import {
  formatDayCount,
  formatQuantity,
  type Option,
  SelectField,
  useMay,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { currencyOptions } from './company-options';

export const usualCurrencies: Option[] = [{ value: '', label: 'The base currency' }, ...currencyOptions];

export function paymentTerms(days: number | null): string | null {
  if (days === null) return null;
  return days === 0 ? 'On receipt of invoice' : formatDayCount(days);
}

export function exchangeRateInWords(
  { currency, exchangeRate }: { currency: string; exchangeRate: string | null },
  baseCurrency: string,
): string | null {
  return exchangeRate && currency !== baseCurrency
    ? `${formatQuantity(exchangeRate)} ${baseCurrency} for 1 ${currency}`
    : null;
}

export function CurrencyField(): ReactElement {
  const { baseCurrency } = useProfile().company;
  const listed = useRead(currencies.list, useMay()('rate.read') ? {} : undefined).data?.items ?? [];
  const chosen = useWatch({ name: 'currency' }) as string;
  const codes = new Set([baseCurrency, ...listed.filter(({ active }) => active).map(({ code }) => code), chosen]);
  return (
    <SelectField name="currency" label="Currency" options={[...codes].map((code) => ({ value: code, label: code }))} />
  );
}
