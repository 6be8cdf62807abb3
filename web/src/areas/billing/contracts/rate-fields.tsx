import { Button, Flex, Grid, IconButton, Stack, Text } from '@chakra-ui/react';
import { Activity, type ContractRate, type RateField, rateFields, RateKind, RatePeriod } from '@fairlead/contracts';
import { DecimalField, named, Panel, SelectField, TextField, wordOptions } from '@fairlead/web-kit';
import { Plus, X } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { AssetField } from '../../../shared/assets/pickers';
import { LineAccountField, useNamesAccounts } from '../../../shared/billing/account-fields';
import { RATE_KINDS } from './rates';

export interface RateValues extends Record<Exclude<RateField, 'inArrears'> | 'from' | 'to', string> {
  id?: string;
  accountId: string;
  kind: RateKind;
  assetId: ReturnType<typeof named>;
  inArrears: 'advance' | 'arrears';
}

export function rateValues(rate: Partial<ContractRate> & { kind: RateKind }): RateValues {
  const { id, kind } = rate;
  return {
    id,
    kind,
    from: rate.from ?? '',
    to: rate.to ?? '',
    assetId: named(rate.assetId, rate.assetName),
    accountId: rate.accountId ?? '',
    activity: rate.activity ?? 'working',
    name: rate.name ?? '',
    unit: rate.unit ?? '',
    price: rate.price ?? '',
    percent: rate.percent ?? '',
    hours: rate.hours ?? '',
    per: rate.per ?? (kind === 'hire' ? 'day' : 'month'),
    anchorOn: rate.anchorOn ?? '',
    inArrears: rate.inArrears ? 'arrears' : 'advance',
  };
}

export function rateInput(values: RateValues): object {
  return { ...values, inArrears: values.inArrears === 'arrears' };
}

const TIMINGS = [
  { value: 'advance', label: 'In advance' },
  { value: 'arrears', label: 'In arrears' },
];

/** In the order in which they are shown. */
const FIELDS: Record<RateField, (name: string, kind: RateKind) => ReactNode> = {
  activity: (name) => <SelectField name={name} label="Activity" options={wordOptions(Activity.options)} />,
  name: (name, kind) => <TextField name={name} label={kind === 'unit' ? 'Quantity logged' : 'Description'} />,
  unit: (name) => <TextField name={name} label="Unit" />,
  price: (name) => <DecimalField name={name} label="Price" />,
  percent: (name) => <DecimalField name={name} label="Or % of working rate" />,
  hours: (name) => <DecimalField name={name} label="Paid hours a month" />,
  per: (name, kind) => (
    <SelectField
      name={name}
      label="Per"
      options={wordOptions(kind === 'hire' ? RatePeriod.options.slice(0, 3) : RatePeriod.options.slice(1))}
    />
  ),
  inArrears: (name) => <SelectField name={name} label="Billed" options={TIMINGS} />,
  anchorOn: (name) => <TextField name={name} label="Periods count from" type="date" />,
};

function Rate({ name, kind }: { name: string; kind: RateKind }): ReactElement {
  const namesAccount = useNamesAccounts() && kind !== 'allowance';
  const own = [...rateFields[kind].needs, ...rateFields[kind].may];
  return (
    <Grid templateColumns={{ base: '1fr 1fr', md: 'repeat(auto-fill, minmax(10rem, 1fr))' }} gap="3">
      {(Object.keys(FIELDS) as RateField[])
        .filter((field) => own.includes(field))
        .map((field) => (
          <Fragment key={field}>{FIELDS[field](`${name}.${field}`, kind)}</Fragment>
        ))}
      <TextField name={`${name}.from`} label={kind === 'lump-sum' ? 'Due on' : 'From'} type="date" />
      {kind !== 'lump-sum' && <TextField name={`${name}.to`} label="Until" type="date" />}
      <AssetField name={`${name}.assetId`} label="Vessel or asset" placeholder="Any" />
      {namesAccount && <LineAccountField name={`${name}.accountId`} side="income" />}
    </Grid>
  );
}

export function RateFields(): ReactElement {
  const { fields, append, remove } = useFieldArray<{ rates: RateValues[] }>({ name: 'rates' });
  return (
    <Panel flush title="Rates">
      {fields.map(({ id, kind }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={`Rate ${index + 1}`}
          gap="1"
          px="4"
          pt="2"
          pb="4"
          borderBottomWidth="1px"
          borderColor="border.muted"
        >
          <Flex justify="space-between" align="center">
            <Text fontWeight="semibold">
              {index + 1}. {RATE_KINDS[kind]}
            </Text>
            <IconButton aria-label={`Remove rate ${index + 1}`} size="xs" variant="ghost" onClick={() => remove(index)}>
              <X />
            </IconButton>
          </Flex>
          <Rate name={`rates.${index}`} kind={kind} />
        </Stack>
      ))}
      <Stack p="4" gap="2">
        <Flex gap="2" wrap="wrap">
          {RateKind.options.map((kind) => (
            <Button key={kind} variant="outline" size="xs" onClick={() => append(rateValues({ kind }))}>
              <Plus /> {RATE_KINDS[kind]}
            </Button>
          ))}
        </Flex>
        <Text fontSize="xs" color="fg.muted">
          A rate with no dates holds throughout. To change a price, add the rate again with the day from which it holds.
        </Text>
      </Stack>
    </Panel>
  );
}
