import { Grid, Stack, Text } from '@chakra-ui/react';
import { FuelGrade, type LogStart } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { DecimalField, formatQuantity, orZero, Panel, SelectField, wordOptions } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { LogValues } from './log-values';

/** Short figures, two abreast on a phone too. */
export function FigureGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <Grid templateColumns={{ base: '1fr 1fr', md: 'repeat(4, 1fr)' }} gap="4">
      {children}
    </Grid>
  );
}

function FuelBalance({ closedAt }: { closedAt?: string }): ReactElement {
  const { opening, received, burnt, delivered, sounding } = useWatch<LogValues, 'fuel'>({ name: 'fuel' });

  const opens = closedAt ?? orZero(opening);
  const closes = decimal(opens).plus(orZero(received)).minus(orZero(burnt)).minus(orZero(delivered));
  const difference = decimal(orZero(sounding)).minus(closes);
  const sounded = `The sounding is ${formatQuantity(plain(difference.abs()))} L ${difference.isNegative() ? 'less' : 'more'}.`;
  return (
    <Text color="fg.muted" role="status">
      Opens at {formatQuantity(opens)} L, and is calculated to close at {formatQuantity(plain(closes))} L.{' '}
      {sounding && !difference.isZero() && sounded}
    </Text>
  );
}

export function FuelPanel({ start: { fuelBefore } }: { start: LogStart }): ReactElement {
  return (
    <Panel title="Fuel, in litres">
      <Stack gap="4">
        <FigureGrid>
          {!fuelBefore && <DecimalField name="fuel.opening" label="Opening" />}
          <DecimalField name="fuel.burnt" label="Burnt" />
          <DecimalField name="fuel.received" label="Received" />
          <DecimalField name="fuel.delivered" label="Delivered" />
          <DecimalField name="fuel.sounding" label="Sounding" />
          <DecimalField name="fuel.price" label="Price a litre received" />
          <SelectField name="fuel.grade" label="Grade" options={wordOptions(FuelGrade.options)} />
          <DecimalField name="fuel.density" label="Density in kg/L" />
        </FigureGrid>
        <FuelBalance closedAt={fuelBefore?.closing} />
      </Stack>
    </Panel>
  );
}
