import { inWords, type ShipCertificate } from '@fairlead/contracts';
import { type Column, Day, Muted, type View } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { Expires, ValidityBadge } from '../../../shared/marine/validity-badge';

export const CERTIFICATES_PATH = '/dashboard/ship-certificates';

export const currentViews: View[] = [
  { label: 'Current', filters: { current: 'true' } },
  { label: 'Past', filters: { current: 'false' } },
  { label: 'All', filters: {} },
];

function nextSurvey({ windows, renewedById }: ShipCertificate): ReactNode {
  const [next] = windows.filter(({ surveyedOn }) => !surveyedOn).sort((a, b) => a.closesOn.localeCompare(b.closesOn));
  return (
    next &&
    !renewedById && (
      <>
        <Muted>{inWords(next.kind)} by</Muted> <Day date={next.closesOn} />
      </>
    )
  );
}

export const certificateColumns: Column<ShipCertificate>[] = [
  { header: 'Certificate', cell: ({ title }) => title },
  { header: 'Next survey', from: 'lg', cell: nextSurvey },
  { header: 'Expires', sort: 'expiresOn', from: 'sm', cell: (certificate) => <Expires {...certificate} /> },
  { header: 'Status', cell: ({ status }) => <ValidityBadge status={status} /> },
];
