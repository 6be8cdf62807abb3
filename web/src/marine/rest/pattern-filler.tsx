import { Button, Flex, Span } from '@chakra-ui/react';
import type { RestDay } from '@fairlead/contracts';
import { formatDate, Select, useToday } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { WATCH_PATTERNS } from './half-hours';
import type { Changes } from './rest-grid';

const BLANK = 'Blank, as if never recorded';
const PATTERNS = [...Object.keys(WATCH_PATTERNS), BLANK].map((label) => ({ value: label, label }));

/** It starts on the days that are missing, or else on today. */
export function PatternFiller({ days, onFill }: { days: RestDay[]; onFill: (changes: Changes) => void }): ReactElement {
  const today = useToday();
  const missing = days.filter((day) => day.missing);
  const usual = days.find(({ date }) => date === today) ?? days[0];
  const [pattern, setPattern] = useState(PATTERNS[0]?.value ?? BLANK);
  const [from, setFrom] = useState((missing[0] ?? usual)?.date ?? '');
  const [to, setTo] = useState((missing.at(-1) ?? usual)?.date ?? '');
  const dates = days.map(({ date }) => ({
    value: date,
    label: formatDate(date, { weekday: 'short', day: 'numeric' }),
  }));

  function fill(): void {
    const chosen = days.filter(({ date }) => from <= date && date <= to);
    onFill(Object.fromEntries(chosen.map(({ date }) => [date, WATCH_PATTERNS[pattern] ?? null])));
  }

  return (
    <Flex gap="2" align="center" wrap="wrap">
      <Select w="auto" label="Watch pattern" value={pattern} options={PATTERNS} onChange={setPattern} />
      <Flex gap="2" align="center">
        <Select w="auto" label="First day" value={from} options={dates} onChange={setFrom} />
        <Span color="fg.muted">to</Span>
        <Select w="auto" label="Last day" value={to} options={dates} onChange={setTo} />
        <Button variant="outline" disabled={from > to} onClick={fill}>
          Fill
        </Button>
      </Flex>
    </Flex>
  );
}
