import { type PriceStep, type Tariff, tariffs } from '@fairlead/contracts';
import { type FieldProps, Money, PickerField, type PickerSource, Sums } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const source: PickerSource = {
  list: tariffs.list,
  filters: { active: true },
  toChoice: ({ id, code, name, area }: Tariff) => ({ id, label: name, detail: area ?? code }),
};

export function TariffField(props: Partial<FieldProps> & { placeholder?: string }): ReactElement {
  return <PickerField name="tariffId" label="Tariff" {...props} source={source} />;
}

interface WorkingProps {
  steps: readonly PriceStep[];
  /** What follows the steps. The last is the total. */
  totals: Record<string, string>;
  currency: string;
}

/** How a price comes about, step by step. */
export function PriceWorking({ steps, totals, currency }: WorkingProps): ReactElement {
  const worded = steps.map(({ words, amount }) => [words.charAt(0).toUpperCase() + words.slice(1), amount] as const);
  const sums = [...worded, ...Object.entries(totals)].map(
    ([label, amount]) => [label, <Money amount={amount} currency={currency} />] as const,
  );
  return <Sums wide sums={Object.fromEntries(sums)} />;
}
