import { Grid } from '@chakra-ui/react';
import { Activity, type QuotedRate, QuotedRateKind } from '@fairlead/contracts';
import {
  DecimalField,
  type LineColumn,
  type LineEditing,
  SelectField,
  TextField,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { RATE_KINDS } from '../contracts/rates';

export type RateLine = Record<keyof QuotedRate, string>;

export const rateEditing: LineEditing<RateLine> = {
  blank: { kind: 'day', activity: 'working', name: '', unit: '', quantity: '', price: '' },
  isBlank: ({ name, quantity, price }) => !name && !quantity && !price,
  pasteHint: 'the description and the price of each lump sum',
  fromPasted: (rows) =>
    Promise.resolve(rows.map(([name = '', price = '']) => ({ ...rateEditing.blank, kind: 'lump-sum', name, price }))),
};

export function lineOfRate({ activity, name, unit, ...rate }: QuotedRate): RateLine {
  return { ...rate, activity: activity ?? 'working', name: name ?? '', unit: unit ?? '' };
}

function Subject({ line }: { line: string }): ReactElement {
  const kind = useWatch({ name: `${line}.kind` }) as QuotedRateKind;
  if (kind === 'day' || kind === 'hour')
    return <SelectField name={`${line}.activity`} label="Activity" options={wordOptions(Activity.options)} />;
  if (kind === 'lump-sum') return <TextField name={`${line}.name`} label="Description" />;
  if (kind === 'hire') return <span />;
  return (
    <Grid templateColumns="minmax(0, 1fr) 6rem" gap="2">
      <TextField name={`${line}.name`} label="Quantity logged" placeholder="Quantity logged" />
      <TextField name={`${line}.unit`} label="Unit" placeholder="Unit" />
    </Grid>
  );
}

const kinds = QuotedRateKind.options.map((value) => ({
  value,
  label: value === 'hire' ? 'Hire, by the day' : RATE_KINDS[value],
}));

export const rateColumns: LineColumn[] = [
  {
    header: 'Rate',
    width: '11rem',
    cell: (line) => <SelectField name={`${line}.kind`} label="Rate" options={kinds} />,
  },
  { header: 'For', width: 'minmax(0, 1fr)', fullOnPhone: true, cell: (line) => <Subject line={line} /> },
  {
    header: 'Expected',
    width: '8rem',
    cell: (line) => <DecimalField name={`${line}.quantity`} label="Expected" placeholder="1" />,
  },
  { header: 'Price', width: '9rem', cell: (line) => <DecimalField name={`${line}.price`} label="Price" /> },
];
