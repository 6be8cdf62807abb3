import { Span } from '@chakra-ui/react';
import { pages, type ReadingValue } from '@fairlead/contracts';
import { RecordLink, useCompanyClock } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useNow } from '../use-now';

/** Devices fall quiet and positions move with no change of a record, so their lists ask again by themselves. */
export const REFRESH = { pollingInterval: 10_000 };

export const ALARMS_PATH = '/dashboard/telemetry/alarms';
export const RULES_PATH = '/dashboard/telemetry/alarm-rules';

export type Owner = 'device' | 'asset';

export function readingsPath(owner: Owner, id: string): string {
  return `/dashboard/telemetry-readings/${owner}/${id}`;
}

export function formatValue(value: ReadingValue): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'number' ? value.toLocaleString(undefined, { maximumSignificantDigits: 10 }) : value;
}

export function Value({ value, unit }: { value: ReadingValue; unit: string }): ReactElement {
  return (
    <Span fontVariantNumeric="tabular-nums" overflowWrap={typeof value === 'string' ? 'anywhere' : undefined}>
      {formatValue(value)}
      {unit && (
        <Span color="fg.muted" fontSize="xs" fontWeight="normal">
          &nbsp;{unit}
        </Span>
      )}
    </Span>
  );
}

const UNITS = [
  ['year', 365 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function Ago({ at }: { at: string }): ReactElement {
  const clock = useCompanyClock();
  const now = useNow(15_000);

  const seconds = (now - Date.parse(at)) / 1000;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  return (
    <time dateTime={at} title={clock.moment(at, { seconds: true })} style={{ whiteSpace: 'nowrap' }}>
      {unit ? new Intl.RelativeTimeFormat().format(-Math.floor(seconds / length), unit) : 'Just now'}
    </time>
  );
}

interface Mounted {
  assetId: string | null;
  assetName: string | null;
}

export function AssetLink({ of, quiet }: { of: Mounted; quiet?: boolean }): ReactNode {
  return (
    of.assetId && (
      <RecordLink to={pages.asset(of.assetId)} quiet={quiet}>
        {of.assetName}
      </RecordLink>
    )
  );
}
