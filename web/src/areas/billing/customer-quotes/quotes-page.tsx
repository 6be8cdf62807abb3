import { type CustomerQuoteRow, customerQuotes, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ListBar,
  Money,
  NameAndCode,
  NewButton,
  NumberCell,
  Page,
  useList,
  type View,
} from '@fairlead/web-kit';
import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { customerKind } from '../../../shared/billing/pickers';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { QuoteStatus } from './quote-status';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Drafts', filters: { status: 'draft' } },
  { label: 'Await an answer', filters: { status: 'issued', expired: 'false' } },
  { label: 'Expired', filters: { expired: 'true' } },
  { label: 'Accepted', filters: { status: 'accepted' } },
];

const columns: Column<CustomerQuoteRow>[] = [
  { header: 'Quote', sort: 'number', cell: ({ number, title }) => <NumberCell number={number} about={title} /> },
  { header: 'For', from: 'sm', cell: ({ title, customerName }) => <NameAndCode name={title} code={customerName} /> },
  { header: 'Pencilled in', from: 'xl', cell: ({ pencilled }) => pencilled.map(({ name }) => name).join(', ') },
  { header: 'Starts', sort: 'startsOn', from: 'lg', cell: ({ startsOn }) => <Day date={startsOn} /> },
  { header: 'Valid until', sort: 'validUntil', from: 'md', cell: ({ validUntil }) => <Day date={validUntil} /> },
  { header: 'Net', align: 'end', from: 'sm', cell: ({ net, currency }) => <Money amount={net} currency={currency} /> },
  { header: 'Status', cell: (quote) => <QuoteStatus {...quote} /> },
];

/** What have we offered, and who has yet to answer? */
export function CustomerQuotesPage(): ReactElement {
  const list = useList(customerQuotes.list);
  const add = (variant?: 'outline'): ReactElement => (
    <NewButton needs="contract.write" variant={variant} to={pages.customerQuote('new')}>
      New quote
    </NewButton>
  );
  return (
    <Page title="Quotes to customers" actions={add()}>
      <ListBar list={list} views={views} searchLabel="Search title or customer">
        <MasterFilter list={list} kind={customerKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.customerQuote(id)}
        empty={
          <Empty icon={FileText} title="No quotes yet" action={add('outline')}>
            Price work by rates or by a tariff. A quote that is accepted becomes the contract and the job.
          </Empty>
        }
      />
    </Page>
  );
}
