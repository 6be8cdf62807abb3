import { Box } from '@chakra-ui/react';
import { axisLook, colourOf, formatMonth, type List, monthsBetween, tooltipLook, useProfile } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { Breakdown, FieldOf, GroupingOf } from './breakdown';
import { inMonth } from './drill-down';
import { type Figure, formatFigure, shades } from './figures';

interface MonthChartProps<Op extends Breakdown> {
  report: List<Op>;
  title: string;
  /** Stacked, the first at the bottom. */
  parts: Figure<FieldOf<Op>>[];
  /** How a month's rows are grouped once it is pressed. */
  behind: GroupingOf<Op>;
}

/** A single month is no trend, so it gets no chart. The table has the same figures, by month. */
export function MonthChart<Op extends Breakdown>({ report, title, parts, behind }: MonthChartProps<Op>): ReactNode {
  const navigate = useNavigate();
  const { baseCurrency: currency } = useProfile().company;
  const list: List<Breakdown> = report;
  const [first, ...later] = list.query.data?.months ?? [];
  const last = later.at(-1);
  const [lowest] = parts;
  if (!first || !last || !lowest) return null;

  const figuresOf = new Map([first, ...later].map((figures) => [figures.month, figures]));
  const bars = monthsBetween(first.month, last.month).map((month) => ({
    month,
    ...Object.fromEntries(parts.map(({ field }) => [field, Number(figuresOf.get(month)?.[field] ?? 0)])),
  }));
  const compact = new Intl.NumberFormat(undefined, {
    notation: 'compact',
    maximumFractionDigits: 1,
    minimumFractionDigits: 0,
    ...(lowest.isMoney && { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }),
  });

  function open(at: number): void {
    const address = inMonth(behind)({ id: bars[at]?.month ?? '' }, list);
    if (address) void navigate(address);
  }

  return (
    <Box h={{ base: '40', md: '44' }} mb="-2" fontSize="xs">
      <BarChart responsive width="100%" height="100%" data={bars} title={title} stackOffset="sign" maxBarSize={44}>
        <CartesianGrid vertical={false} stroke={colourOf('border.muted')} />
        <XAxis
          dataKey="month"
          minTickGap={16}
          tickFormatter={(month: string) => formatMonth(month, 'short')}
          {...axisLook}
        />
        <YAxis
          width="auto"
          allowDecimals={false}
          tickFormatter={(tick: number) => compact.format(tick)}
          {...axisLook}
        />
        <Tooltip
          {...tooltipLook}
          itemSorter={({ dataKey }) => -parts.findIndex(({ field }) => field === dataKey)}
          labelFormatter={(month) => formatMonth(month as string)}
          formatter={(value) => formatFigure(lowest, Number(value), currency)}
        />
        {parts.map(({ field, label, colour = shades.first }: Figure) => (
          <Bar
            key={field}
            dataKey={field}
            name={label}
            stackId="month"
            fill={colourOf(colour)}
            cursor="pointer"
            isAnimationActive={false}
            onClick={(bar) => open(bar.originalDataIndex)}
          />
        ))}
      </BarChart>
    </Box>
  );
}
