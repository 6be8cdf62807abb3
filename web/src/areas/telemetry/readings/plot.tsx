import { CompanyClock, formatDate, formatMonth, useCompanyClock } from '@fairlead/web-kit';
import 'uplot/dist/uPlot.min.css';
import { Box } from '@chakra-ui/react';
import type { Chart, ChartPoint } from '@fairlead/contracts';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import uPlot from 'uplot';
import { useWidth } from '../use-width';

const HEIGHT = 170;
const DAY_MS = 86_400_000;

interface PlotProps {
  chart: Chart;
  label: string;
  onZoom?: (from: number, to: number) => void;
  onHover: (point: ChartPoint | undefined) => void;
}

/** The points, with an empty place in each gap so that no line crosses it. */
function placesOf({ points }: Chart): { at: number; point?: ChartPoint }[] {
  return points.flatMap((point) => {
    const at = Date.parse(point.at);
    return point.afterGap ? [{ at: at - 1 }, { at, point }] : [{ at, point }];
  });
}

function timeLabel(clock: CompanyClock, at: number, stepMs: number): string {
  const day = clock.dayOf(at);
  if (stepMs >= 28 * DAY_MS) return formatMonth(day, 'short');
  const isMidnight = clock.timeOf(at, { seconds: true }) === '00:00:00';
  if (stepMs >= DAY_MS || isMidnight) return formatDate(day, { day: 'numeric', month: 'short' });
  return clock.timeOf(at, { seconds: stepMs < 60_000 });
}

/** A point between two gaps has no line to show it. */
function lonePoints({ data }: uPlot, series: number): number[] {
  const values = [...(data[series] ?? [])];
  const isThere = (index: number): boolean => typeof values[index] === 'number';
  return [...values.keys()].filter(
    (index) => isThere(index) && (values.length < 60 || (!isThere(index - 1) && !isThere(index + 1))),
  );
}

function look(element: HTMLElement, clock: CompanyClock): Omit<uPlot.Options, 'width' | 'height'> {
  const colour = (token: string) => (): string =>
    getComputedStyle(element).getPropertyValue(`--chakra-colors-${token}`);
  const axis = {
    stroke: colour('fg-muted'),
    font: `11px ${getComputedStyle(element).fontFamily}`,
    grid: { stroke: colour('border-muted'), width: 1 },
    ticks: { show: false },
  };
  const edge = { stroke: colour('sea-border'), width: 1, points: { show: false } };
  const dots = { show: true, size: 5, fill: colour('sea-fg'), filter: lonePoints };
  return {
    ms: 1,
    tzDate: (at) => uPlot.tzDate(new Date(at), clock.timeZone),
    legend: { show: false },
    cursor: {
      y: false,
      sync: { key: 'readings', filters: { pub: (type) => type.startsWith('mousemove') || type === 'mouseleave' } },
      drag: { setScale: false },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: 80,
        values: (_plot, times, _axis, _space, stepMs) => times.map((at) => timeLabel(clock, at, stepMs)),
      },
      { ...axis, size: 60 },
    ],
    series: [{}, edge, edge, { stroke: colour('sea-fg'), width: 1.5, points: dots }],
    bands: [{ series: [1, 2], fill: colour('sea-muted') }],
  };
}

/** The mean as a line, in a band from the lowest value to the highest. Dragging across it zooms in. */
export function Plot({ chart, label, onZoom, onHover }: PlotProps): ReactElement {
  const [measure, width] = useWidth();
  const { timeZone } = useCompanyClock();
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(undefined);

  const zoom = useEffectEvent((self: uPlot) => {
    const { left, width: selected } = self.select;
    if (selected > 4) onZoom?.(self.posToVal(left, 'x'), self.posToVal(left + selected, 'x'));
    self.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
  });
  const hover = useEffectEvent(({ cursor }: uPlot) => onHover(placesOf(chart)[cursor.idx ?? -1]?.point));

  useEffect(() => {
    if (!holder.current || width === 0) return;
    const hooks = { setSelect: [(self: uPlot) => zoom(self)], setCursor: [(self: uPlot) => hover(self)] };
    const options = { ...look(holder.current, new CompanyClock(timeZone)), width, height: HEIGHT, hooks };
    const made = new uPlot(options, [[], [], [], []], holder.current);
    const theme = new MutationObserver(() => made.redraw(false));
    theme.observe(document.documentElement, { attributeFilter: ['class'] });
    plot.current = made;
    return () => {
      theme.disconnect();
      made.destroy();
    };
  }, [width, timeZone]);

  useEffect(() => {
    const places = placesOf(chart);
    const column = (figure: 'max' | 'min' | 'mean'): (number | null)[] =>
      places.map(({ point }) => point?.[figure] ?? null);
    plot.current?.batch((self: uPlot) => {
      self.setData([places.map(({ at }) => at), column('max'), column('min'), column('mean')], false);
      self.setScale('x', { min: Date.parse(chart.from), max: Date.parse(chart.to) });
    });
  }, [chart, width, timeZone]);

  return (
    <Box ref={measure} h={`${HEIGHT}px`} overflow="hidden" css={{ '& .u-select': { bg: 'sea.solid/15' } }}>
      <div ref={holder} role="img" aria-label={`Chart of ${label}`} />
    </Box>
  );
}
