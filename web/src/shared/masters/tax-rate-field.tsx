import { taxRates } from '@fairlead/contracts';
import { DecimalField, type FieldProps, type LineColumn, swapDecimalMark, useMay, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

/** Offers the company's tax rates. A document keeps the percentage alone, so any other may be typed. */
export function TaxRateField(props: FieldProps): ReactElement {
  const may = useMay();
  const { data } = useRead(taxRates.list, may('rate.read') ? { active: true } : undefined);
  const suggestions = data?.items.map(({ rate, name }) => ({ value: swapDecimalMark(rate), label: name }));
  return <DecimalField {...props} placeholder="0" suggestions={suggestions} />;
}

export const taxRateColumn: LineColumn = {
  header: 'Tax %',
  width: '5rem',
  align: 'end',
  cell: (line) => <TaxRateField name={`${line}.taxRate`} label="Tax %" />,
};
