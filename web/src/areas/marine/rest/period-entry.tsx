import { Button, Flex, Input, Span } from '@chakra-ui/react';
import { addDays, notifyOfFailure, Select } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { dayOptions } from './day-options';
import { withPeriod } from './half-hours';
import { type Changes, type Editing, workOn } from './rest-grid';

/** A period to the minute, for where half hours are too small to hit. One that ends earlier than it starts runs over midnight. */
export function PeriodEntry({ days, changes, onChange }: Editing): ReactElement {
  const [date, setDate] = useState(days.at(-1)?.date ?? '');
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');

  function enter(worked: boolean): void {
    const parts =
      from < to
        ? [{ date, from, to }]
        : [
            { date, from, to: '24:00' },
            { date: addDays(date, 1), from: '00:00', to },
          ];
    const entered: Changes = {};
    for (const part of parts.filter((each) => each.from < each.to)) {
      const day = days.find((each) => each.date === part.date);
      if (!day) {
        notifyOfFailure(
          'The next day is not open on this sheet',
          'End this period at 00:00, and enter the rest on its own day.',
        );
        return;
      }
      entered[day.date] = withPeriod(workOn(day, changes) ?? [], part, worked);
    }
    onChange(entered);
  }

  const time = (label: string, value: string, set: (typed: string) => void): ReactElement => (
    <Input
      type="time"
      size="sm"
      w="auto"
      bg="bg.panel"
      aria-label={label}
      value={value}
      onChange={({ target }) => set(target.value)}
    />
  );
  const isOpen = !from || !to || from === to;
  return (
    <Flex role="group" aria-label="Type a period" gap="2" align="center" wrap="wrap">
      <Select w="auto" label="Day" value={date} options={dayOptions(days)} onChange={setDate} />
      <Flex gap="2" align="center">
        {time('From', from, setFrom)}
        <Span color="fg.muted">to</Span>
        {time('To', to, setTo)}
      </Flex>
      <Flex gap="2">
        <Button variant="outline" disabled={isOpen} onClick={() => enter(true)}>
          Mark as work
        </Button>
        <Button variant="ghost" disabled={isOpen} onClick={() => enter(false)}>
          Mark as rest
        </Button>
      </Flex>
    </Flex>
  );
}
