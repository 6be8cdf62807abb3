import { Dimension, MAX_DECIMALS, referenceUnits, type Unit } from '@fairlead/contracts';
import { DecimalField, FieldRow, SelectField, wordOptions } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';

export function decimalsInWords(decimals: number): string {
  return decimals === 0 ? 'Whole numbers only' : `Up to ${decimals} ${decimals === 1 ? 'decimal' : 'decimals'}`;
}

const decimalsOptions = Array.from({ length: MAX_DECIMALS + 1 }, (_each, decimals) => ({
  value: String(decimals),
  label: decimalsInWords(decimals),
}));

export function unitValues(unit?: Unit): object {
  return { decimals: String(unit?.decimals ?? MAX_DECIMALS), dimension: unit?.dimension ?? '', size: unit?.size ?? '' };
}

export function unitInput(values: Record<string, unknown>): object {
  return { ...values, decimals: Number(values.decimals), size: values.dimension ? values.size : '' };
}

export function UnitFields(): ReactElement {
  const dimension = useWatch({ name: 'dimension' }) as Dimension | '';
  return (
    <>
      <SelectField name="decimals" label="Quantities" options={decimalsOptions} />
      <FieldRow>
        <SelectField
          name="dimension"
          label="Dimension"
          hint="Units of one dimension convert into each other."
          options={[{ value: '', label: 'None, as for a pack' }, ...wordOptions(Dimension.options)]}
        />
        {dimension && <DecimalField name="size" label={`Size in ${referenceUnits[dimension]}`} />}
      </FieldRow>
    </>
  );
}
