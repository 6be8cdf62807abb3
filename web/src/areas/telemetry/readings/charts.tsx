import { Button, Flex, HStack, IconButton, Span, Wrap } from '@chakra-ui/react';
import type { KeyRow } from '@fairlead/contracts';
import { Empty, TabButton, useCompanyClock } from '@fairlead/web-kit';
import { ChartLine, Check, ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { Owner } from '../../../shared/telemetry/telemetry-parts';
import { KeyChart, type Period } from './key-chart';

const HOUR_MS = 3_600_000;
const PERIODS = { Hour: 1, Day: 24, Week: 168, Month: 720, Year: 8760 };
const SHOWN_AT_FIRST = 3;

/** Each gives the new start and end, as shares of the present period from its start. */
const MOVES = [
  { label: 'Earlier', icon: ChevronLeft, shares: [-0.5, 0.5] },
  { label: 'Later', icon: ChevronRight, shares: [0.5, 1.5] },
  { label: 'Zoom in', icon: ZoomIn, shares: [0.25, 0.75] },
  { label: 'Zoom out', icon: ZoomOut, shares: [-0.5, 1.5] },
] as const;

function periodIn(search: URLSearchParams): Period {
  const [from, to] = [search.get('from'), search.get('to')];
  const isWhole = from && to && Date.parse(from) < Date.parse(to);
  return isWhole ? { from, to } : { hours: Number(search.get('hours')) || PERIODS.Day };
}

function boundsOf(period: Period): [number, number] {
  if ('hours' in period) return [Date.now() - period.hours * HOUR_MS, Date.now()];
  return [Date.parse(period.from), Date.parse(period.to)];
}

/** One chart for each chosen key, on one axis of time. The period and the keys are in the URL. */
export function Charts({ owner, id, keys }: { owner: Owner; id: string; keys: KeyRow[] }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const clock = useCompanyClock();
  const period = periodIn(search);
  const chartable = keys.filter(({ value }) => typeof value !== 'string');
  const usual = chartable.filter(({ key }) => key !== 'latitude' && key !== 'longitude').slice(0, SHOWN_AT_FIRST);
  const chosen = search.has('key') ? search.getAll('key') : usual.map(({ key }) => key);

  function show(next: Period, nextKeys = chosen): void {
    const times = Object.entries(next).map(([name, value]): [string, string] => [name, String(value)]);
    const named = (nextKeys.length > 0 ? nextKeys : ['']).map((key): [string, string] => ['key', key]);
    setSearch([...times, ...named], { preventScrollReset: true });
  }

  function zoom(from: number, to: number): void {
    show({ from: new Date(Math.max(from, 0)).toISOString(), to: new Date(Math.max(to, from + 1000)).toISOString() });
  }

  function move([start, end]: readonly [number, number]): void {
    const [from, to] = boundsOf(period);
    zoom(from + start * (to - from), from + end * (to - from));
  }

  const shown = chartable.filter(({ key }) => chosen.includes(key));
  return (
    <>
      <Flex gap="2" align="center" justify="space-between" wrap="wrap" mb="-2">
        <HStack gap="0.5" role="group" aria-label="Period up to now">
          {Object.entries(PERIODS).map(([label, hours]) => (
            <TabButton
              key={label}
              px="2.5"
              chosen={'hours' in period && period.hours === hours}
              onClick={() => show({ hours })}
            >
              {label}
            </TabButton>
          ))}
        </HStack>
        <HStack gap="1" wrap="wrap">
          <Span color="fg.muted" me="2">
            {'hours' in period ? 'Live. Drag across a chart to zoom in' : clock.span(...boundsOf(period))}
          </Span>
          <HStack gap="1">
            {MOVES.map(({ label, icon: Icon, shares }) => (
              <IconButton key={label} aria-label={label} variant="outline" size="xs" onClick={() => move(shares)}>
                <Icon />
              </IconButton>
            ))}
          </HStack>
        </HStack>
      </Flex>
      <Wrap gap="1.5" role="group" aria-label="Keys to chart">
        {chartable.map(({ key, label }) => {
          const isChosen = chosen.includes(key);
          return (
            <Button
              key={key}
              size="xs"
              rounded="full"
              maxW="full"
              variant={isChosen ? 'surface' : 'outline'}
              aria-pressed={isChosen}
              onClick={() => show(period, isChosen ? chosen.filter((other) => other !== key) : [...chosen, key])}
            >
              {isChosen && <Check />} <Span truncate>{label}</Span>
            </Button>
          );
        })}
      </Wrap>
      {shown.map((row) => (
        <KeyChart key={row.key} owner={owner} id={id} shown={row} period={period} onZoom={zoom} />
      ))}
      {shown.length === 0 && (
        <Empty icon={ChartLine} title={chartable.length > 0 ? 'Choose what to chart' : 'Only text has been sent'}>
          Numbers are charted. The table shows every reading, text too.
        </Empty>
      )}
    </>
  );
}
