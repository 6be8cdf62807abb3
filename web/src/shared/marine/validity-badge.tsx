import { inWords } from '@fairlead/contracts';
import { Day, daysFrom, Muted, NoWrap, Status, type Tone, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const TONES: Record<string, Tone | undefined> = {
  valid: 'good',
  done: 'good',
  'signed-on': 'good',
  active: 'good',
  upcoming: 'moving',
  planned: 'moving',
  approved: 'moving',
  open: 'waiting',
  late: 'waiting',
  expiring: 'waiting',
  'survey-due': 'waiting',
  requested: 'waiting',
  unknown: 'bad',
  missing: 'bad',
  missed: 'bad',
  breach: 'bad',
  expired: 'bad',
  'survey-missed': 'bad',
  'not-checked': 'bad',
  suspended: 'bad',
  rejected: 'bad',
};

/** The status of a certificate, a survey, a trip or a permit. */
export function ValidityBadge({ status }: { status: string }): ReactElement {
  return <Status tone={TONES[status] ?? 'neutral'}>{status === 'unknown' ? 'Expiry unknown' : inWords(status)}</Status>;
}

const COUNTED_DAYS = 365;

/** A last day, with the days to it once it is near. */
export function Expires({ expiresOn, status }: { expiresOn: string | null; status: string }): ReactElement {
  const today = useToday();
  if (!expiresOn) return <Muted>{status === 'unknown' ? 'Unknown' : 'Never'}</Muted>;
  const days = daysFrom(today, expiresOn);
  const isCounted = Math.abs(days) <= COUNTED_DAYS && status !== 'renewed' && status !== 'withdrawn';
  return (
    <>
      <Day date={expiresOn} />{' '}
      {isCounted && (
        <Muted>
          <NoWrap>{new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(days, 'day')}</NoWrap>
        </Muted>
      )}
    </>
  );
}
