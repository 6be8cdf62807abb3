import { type TaxRate, taxRateImport, taxRates } from '@fairlead/contracts';
import { DecimalField, formatQuantity } from '@fairlead/web-kit';
import { Percent } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MasterKind } from '../../../shared/masters/master-form';
import { MasterRegister } from '../../../shared/masters/master-register';

const taxRateKind: MasterKind<TaxRate> = {
  noun: 'tax rate',
  operations: taxRates,
  write: 'rate.write',
  fields: <DecimalField name="rate" label="Percentage" />,
  valuesOf: (taxRate) => ({ rate: taxRate?.rate ?? '' }),
};

export function TaxRatesPage(): ReactElement {
  return (
    <MasterRegister
      kind={taxRateKind}
      importKind={taxRateImport}
      title="Tax rates"
      icon={Percent}
      introduction="Name the percentages that the company charges and pays, such as a standard and a zero rate."
      columns={[{ header: 'Rate', align: 'end', cell: ({ rate }) => `${formatQuantity(rate)}%` }]}
    />
  );
}
