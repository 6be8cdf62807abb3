import { inWords, pages, type QuoteRequestRow, quoteRequests, type Sent } from '@fairlead/contracts';
import { type Column, Day, ListPreview, NumberCell, Status, useMay, useRead } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

export const REQUESTS_PATH = '/dashboard/purchasing/quote-requests';

export function RequestStatus({ status, askedCount, quotedCount }: QuoteRequestRow): ReactElement {
  if (status !== 'open') return <Status tone={status === 'awarded' ? 'good' : 'neutral'}>{inWords(status)}</Status>;
  return (
    <Status tone={quotedCount < askedCount ? 'waiting' : 'moving'}>{`${quotedCount} of ${askedCount} quoted`}</Status>
  );
}

export const requestColumns: Column<QuoteRequestRow>[] = [
  { header: 'Request', sort: 'number', cell: ({ number, summary }) => <NumberCell number={number} about={summary} /> },
  { header: 'Asks for', from: 'sm', cell: ({ summary }) => summary },
  { header: 'Deliver to', from: 'xl', cell: ({ warehouseName }) => warehouseName },
  { header: 'Reply by', sort: 'replyBy', from: 'md', cell: ({ replyBy }) => <Day date={replyBy} /> },
  { header: 'Status', cell: (request) => <RequestStatus {...request} /> },
];

/** The requests that concern another record. With none, it takes no room. */
export function RequestsPreview({ filters }: { filters: Sent<typeof quoteRequests.list> }): ReactNode {
  const maySee = useMay()('purchase-order.read');
  const { data } = useRead(quoteRequests.list, maySee ? { ...filters, limit: 1 } : undefined);
  return (
    Boolean(data?.total) && (
      <ListPreview
        title="Requests for quotes"
        list={quoteRequests.list}
        filters={filters}
        all={REQUESTS_PATH}
        columns={requestColumns.filter(({ from }) => from !== 'xl')}
        rowLink={({ id }) => pages.quoteRequest(id)}
        none="There are none."
      />
    )
  );
}
