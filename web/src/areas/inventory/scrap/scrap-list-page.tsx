import { pages, scrapRequests, type ScrapRow } from '@fairlead/contracts';
import { type Column, Money, NewButton, NoWrap, Subline, type View } from '@fairlead/web-kit';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { warehouseColumn } from '../../../shared/inventory/stock-columns';
import { dateColumn, PostingList } from '../postings/posting-list';
import { ScrapStatus } from './scrap-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Waiting for approval', filters: { status: 'pending' } },
  { label: 'To dispose of', filters: { status: 'approved' } },
  { label: 'Disposed of', filters: { status: 'disposed' } },
];

const columns: Column<ScrapRow>[] = [
  {
    header: 'Request',
    sort: 'number',
    cell: ({ number, summary }) => (
      <>
        <NoWrap>{number}</NoWrap>
        <Subline>{summary}</Subline>
      </>
    ),
  },
  { ...dateColumn, from: 'md' },
  { ...warehouseColumn, from: 'lg' },
  { header: 'Reason', from: 'xl', cell: ({ reason }) => reason },
  { header: 'Status', cell: (request) => <ScrapStatus {...request} /> },
  { header: 'Book value', sort: 'value', align: 'end', from: 'sm', cell: ({ value }) => <Money amount={value} /> },
  { header: 'Proceeds', align: 'end', from: 'lg', cell: ({ proceeds }) => proceeds && <Money amount={proceeds} /> },
];

/** What is being written off, and what still lies about waiting to be disposed of? */
export function ScrapListPage(): ReactElement {
  return (
    <PostingList
      title="Scrap"
      operation={scrapRequests.list}
      columns={columns}
      views={views}
      page={pages.scrapRequest}
      searchLabel="Search number, goods or reason"
      action={
        <NewButton needs="scrap.write" to={pages.scrapRequest('new')}>
          Request scrap
        </NewButton>
      }
      empty={{
        icon: Trash2,
        title: 'Nothing has been scrapped',
        text: 'A request holds damaged or expired stock until it is approved, and then writes it off.',
      }}
    />
  );
}
