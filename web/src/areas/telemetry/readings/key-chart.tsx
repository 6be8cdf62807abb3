import { Box, Flex, Heading, Skeleton, Span, Text } from '@chakra-ui/react';
import { assetReadings, type ChartPoint, deviceReadings, type KeyRow } from '@fairlead/contracts';
import { Failed, Moment, Panel, useRead } from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { formatValue, type Owner, Value } from '../../../shared/telemetry/telemetry-parts';
import { Plot } from './plot';

export const readingsOf = { device: deviceReadings, asset: assetReadings };

/** Two times, or the hours up to now, which keeps a chart live. */
export type Period = { from: string; to: string } | { hours: number };

interface KeyChartProps {
  owner: Owner;
  id: string;
  shown: KeyRow;
  period: Period;
  onZoom?: (from: number, to: number) => void;
}

/** A live chart asks again about as often as it gains a point. */
function pollingIntervalOf(period: Period): number {
  return 'hours' in period ? Math.min(Math.max(period.hours * 2500, 2500), 60_000) : 0;
}

function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

export function KeyChart({ owner, id, shown, period, onZoom }: KeyChartProps): ReactElement {
  const { key, label, unit } = shown;
  const query = useRead(
    readingsOf[owner].chart,
    { id, key, ...period },
    { pollingInterval: pollingIntervalOf(period) },
  );
  const [hovered, setHovered] = useState<ChartPoint>();
  // An answer that was cached for a live period has been overtaken since.
  const catchUp = useEffectEvent(query.retry);
  const liveHours = 'hours' in period && period.hours;
  useEffect(() => {
    if (liveHours) catchUp();
  }, [liveHours]);

  const points = query.data?.points ?? [];

  function body(): ReactNode {
    if (query.problem && !query.isFetching) return <Failed problem={query.problem} retry={query.retry} />;
    if (!query.data) return <Skeleton h="170px" />;
    if (points.length > 0) return <Plot chart={query.data} label={label} onZoom={onZoom} onHover={setHovered} />;
    return (
      <Text py="8" textAlign="center" color="fg.muted">
        Nothing was measured in this period. The latest reading is from <Moment seconds at={shown.at} />.
      </Text>
    );
  }

  const summed = hovered ? [hovered] : points;
  const [lowest, highest] = [Math.min(...summed.map(({ min }) => min)), Math.max(...summed.map(({ max }) => max))];
  return (
    <Panel flush>
      <Flex px="4" pt="3" columnGap="3" align="baseline" wrap="wrap">
        <Heading as="h2" size="sm" overflowWrap="anywhere">
          {label}
        </Heading>
        <Span fontWeight="semibold" me="auto">
          {(hovered ?? liveHours) && <Value value={hovered ? rounded(hovered.mean) : shown.value} unit={unit} />}
        </Span>
        <Span color="fg.muted" fontSize="xs" fontVariantNumeric="tabular-nums">
          {hovered && (
            <>
              <Moment seconds at={hovered.at} /> ·{' '}
            </>
          )}
          {summed.length > 0 && `Lowest ${formatValue(lowest)} · Highest ${formatValue(highest)}`}
        </Span>
      </Flex>
      <Box pe="2" pb="1">
        {body()}
      </Box>
    </Panel>
  );
}
