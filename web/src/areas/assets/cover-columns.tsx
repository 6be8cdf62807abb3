import { type CoverStatus as State, type FitnessCertificate, inWords, type PolicyRow } from '@fairlead/contracts';
import {
  type Column,
  Day,
  formatDay,
  formatDayCount,
  Money,
  Muted,
  NameAndCode,
  Status,
  type Tone,
  type View,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { assetColumn } from '../../shared/assets/asset-parts';

const NAMED_ASSETS = 2;
const TONES: Record<State, Tone> = {
  upcoming: 'moving',
  valid: 'good',
  expiring: 'waiting',
  expired: 'bad',
  renewed: 'neutral',
  withdrawn: 'neutral',
};

export const coverViews: View[] = [
  { label: 'All', filters: {} },
  { label: 'Current', filters: { view: 'current' } },
  { label: 'Expiring', filters: { view: 'expiring' } },
  { label: 'Expired', filters: { view: 'expired' } },
  { label: 'Past', filters: { view: 'past' } },
];

export function CoverStatus({
  of: { status, daysLeft },
}: {
  of: Pick<PolicyRow, 'status' | 'daysLeft'>;
}): ReactElement {
  const left = daysLeft === 0 ? 'Ends today' : `${formatDayCount(daysLeft ?? 0)} left`;
  return <Status tone={TONES[status]}>{status === 'expiring' ? left : inWords(status)}</Status>;
}

function coveredInWords({ assets }: PolicyRow): string {
  const names = assets.slice(0, NAMED_ASSETS).map(({ name }) => name);
  return names.join(', ') + (assets.length > NAMED_ASSETS ? ` and ${assets.length - NAMED_ASSETS} more` : '');
}

export const policyColumn = {
  kind: {
    header: 'Policy',
    sort: 'number',
    cell: ({ kind, number }) => <NameAndCode name={inWords(kind)} code={number} />,
  },
  insurer: { header: 'Insurer', sort: 'insurer', from: 'lg', cell: ({ insurer }) => insurer },
  assets: { header: 'Covers', from: 'md', cell: coveredInWords },
  period: {
    header: 'Period',
    sort: 'endsOn',
    from: 'md',
    cell: ({ startsOn, endsOn }) => `${formatDay(startsOn)} to ${formatDay(endsOn)}`,
  },
  sumInsured: {
    header: 'Sum insured',
    align: 'end',
    from: 'xl',
    cell: ({ sumInsured }) => sumInsured && <Money amount={sumInsured} />,
  },
  status: { header: 'Status', cell: (policy) => <CoverStatus of={policy} /> },
} satisfies Record<string, Column<PolicyRow>>;

export const certificateColumn = {
  type: { header: 'Certificate', sort: 'type', cell: ({ type, number }) => <NameAndCode name={type} code={number} /> },
  asset: { ...assetColumn, from: undefined },
  authority: { header: 'Authority', from: 'lg', cell: ({ authority }) => authority },
  issuedOn: { header: 'Issued', from: 'lg', cell: ({ issuedOn }) => <Day date={issuedOn} /> },
  expiresOn: {
    header: 'Valid through',
    sort: 'expiresOn',
    from: 'md',
    cell: ({ expiresOn }) => (expiresOn ? <Day date={expiresOn} /> : <Muted>No expiry</Muted>),
  },
  status: { header: 'Status', cell: (certificate) => <CoverStatus of={certificate} /> },
} satisfies Record<string, Column<FitnessCertificate>>;
