import type { TaxCategory } from '@fairlead/contracts';
import { optionsOf, SelectField, TextField } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const CATEGORIES: Record<TaxCategory, string> = {
  'reverse-charge': 'Reverse charge',
  export: 'Export',
  exempt: 'Exempt',
};

const options = [{ value: '', label: 'Zero-rated, or as worded' }, ...optionsOf(CATEGORIES)];

/** Why lines at 0% bear no tax. */
export function TaxTreatmentFields(): ReactElement {
  return (
    <>
      <SelectField name="taxCategory" label="Lines at 0% are" options={options} hint="Its usual wording is printed." />
      <TextField name="taxExemption" label="Tax exemption" hint="Your own wording, such as the article of the law." />
    </>
  );
}
