import { Field, Grid, Input, type InputProps, Text } from '@chakra-ui/react';
import { type Tariff, tariffs } from '@fairlead/contracts';
import { Panel, swapDecimalMark, useCompanyClock, useRead, useToday, withDaysInWords } from '@fairlead/web-kit';
import { DateTime } from 'luxon';
import { type ReactElement, useState } from 'react';
import { PriceWorking } from '../../../shared/billing/tariff-parts';
import { sizeUnitOf } from './edition-panel';

/** What would this job cost? For the caller who asks before ordering. */
export function TryPrice({ tariff }: { tariff: Tariff }): ReactElement {
  const { timeZone: zone } = useCompanyClock();
  const today = useToday();
  const [typed, setTyped] = useState({ size: '', minutes: '60', boats: '1', start: `${today}T10:00` });
  const start = DateTime.fromISO(typed.start, { zone }).toUTC();
  const asked = {
    id: tariff.id,
    size: swapDecimalMark(typed.size),
    boats: typed.boats,
    from: start.toISO() ?? '',
    to: /^\d{1,5}$/.test(typed.minutes) ? (start.plus({ minutes: Number(typed.minutes) }).toISO() ?? '') : '',
  };
  const isComplete = tariffs.price.input.safeParse(asked).success;
  const { currentData: price, problem } = useRead(tariffs.price, isComplete ? asked : undefined);
  const box = (name: keyof typeof typed, label: string, look: InputProps = { inputMode: 'decimal' }): ReactElement => (
    <Field.Root gap="1" gridColumn={name === 'start' ? '1 / -1' : undefined}>
      <Field.Label>{label}</Field.Label>
      <Input {...look} value={typed[name]} onChange={({ target }) => setTyped({ ...typed, [name]: target.value })} />
    </Field.Root>
  );

  return (
    <Panel flush title="Try a price">
      <Grid templateColumns="repeat(3, minmax(0, 1fr))" gap="3" p="4">
        {box('size', `Ship, ${sizeUnitOf(tariff)}`)}
        {box('minutes', 'Minutes')}
        {box('boats', 'Boats')}
        {box('start', 'Start', { type: 'datetime-local' })}
      </Grid>
      {isComplete && problem && (
        <Text px="4" pb="4" color="fg.error" role="alert">
          {withDaysInWords(problem.detail)}
        </Text>
      )}
      {isComplete && !problem && price && (
        <PriceWorking {...price} totals={{ [price.boats > 1 ? `For ${price.boats} boats` : 'Net']: price.net }} />
      )}
    </Panel>
  );
}
