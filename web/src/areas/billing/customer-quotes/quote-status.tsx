import type { CustomerQuoteRow } from '@fairlead/contracts';
import { Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export function QuoteStatus({ status, expired }: CustomerQuoteRow): ReactElement {
  if (status === 'accepted') return <Status tone="good">Accepted</Status>;
  if (status === 'issued')
    return <Status tone={expired ? 'bad' : 'waiting'}>{expired ? 'Expired' : 'Awaits answer'}</Status>;
  return <Status tone="neutral">{status === 'draft' ? 'Draft' : 'Declined'}</Status>;
}
