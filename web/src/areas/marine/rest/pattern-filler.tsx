import { Button, Flex, Span } from '@chakra-ui/react';
import { formatDayCount, notify, Select, useToday } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { dayOptions } from './day-options';
import { WATCH_PATTERNS } from './half-hours';
import { type Editing, workOn } from './rest-grid';

const BLANK = 'Blank, as if never recorded';
const PATTERNS = [...Object.keys(WATCH_PATTERNS), BLANK].map((label) => ({ value: label, label }));
const SCOPES = [
  { value: 'empty', label: 'Only empty days' },
  { value: 'all', label: 'Every day, replacing hours' },
];

/** It starts on the days that are missing, or else on today. */
export function PatternFiller({ days, changes, onChange }: Editing): ReactElement {
  const today = useToday();
  const missing = days.filter((day) => day.missing);
  const usual = days.find(({ date }) => date === today) ?? days[0];
  const [pattern, setPattern] = useState(PATTERNS[0]?.value ?? BLANK);
  const [from, setFrom] = useState((missing[0] ?? usual)?.date ?? '');
  const [to, setTo] = useState((missing.at(-1) ?? usual)?.date ?? '');
  const [scope, setScope] = useState('empty');

  function fill(): void {
    const chosen = days.filter(({ date }) => from <= date && date <= to);
    const filled = chosen.filter((day) => scope === 'all' || workOn(day, changes) === null);
    onChange(Object.fromEntries(filled.map(({ date }) => [date, WATCH_PATTERNS[pattern] ?? null])));
    const left = chosen.length - filled.length;
    if (left > 0) notify(`${formatDayCount(left)} with hours left as before`, 'Choose "Every day" to replace hours.');
  }

  return (
    <Flex gap="2" align="center" wrap="wrap">
      <Select w="auto" label="Watch pattern" value={pattern} options={PATTERNS} onChange={setPattern} />
      <Flex gap="2" align="center">
        <Select w="auto" label="First day" value={from} options={dayOptions(days)} onChange={setFrom} />
        <Span color="fg.muted">to</Span>
        <Select w="auto" label="Last day" value={to} options={dayOptions(days)} onChange={setTo} />
      </Flex>
      <Flex gap="2" align="center">
        <Select w="auto" label="Days to fill" value={scope} options={SCOPES} onChange={setScope} />
        <Button variant="outline" disabled={from > to} onClick={fill}>
          Fill
        </Button>
      </Flex>
    </Flex>
  );
}
