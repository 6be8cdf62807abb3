import { type InvoiceRow, invoices, pages, type Sent } from '@fairlead/contracts';
import { type Column, Day, ListPreview, Money, NumberCell, RecordLink } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { signed, StatusCell } from './document-status';
import { paths } from './paths';

export const invoiceColumn = {
  number: {
    header: 'Invoice',
    sort: 'number',
    cell: ({ number, customerName }) => <NumberCell number={number ?? 'Draft'} about={customerName} />,
  },
  customer: {
    header: 'Customer',
    sort: 'customer',
    from: 'sm',
    cell: ({ customerId, customerName }) => (
      <RecordLink quiet to={pages.customer(customerId)}>
        {customerName}
      </RecordLink>
    ),
  },
  date: { header: 'Date', sort: 'date', from: 'lg', cell: ({ date }) => <Day date={date} /> },
  due: { header: 'Due', sort: 'dueOn', from: 'xl', cell: ({ dueOn, creditFor }) => !creditFor && <Day date={dueOn} /> },
  status: { header: 'Status', cell: (invoice) => <StatusCell document={invoice} /> },
  total: {
    header: 'Total',
    sort: 'total',
    align: 'end',
    from: 'sm',
    cell: (invoice) => <Money amount={signed(invoice, invoice.total)} currency={invoice.currency} />,
  },
  balance: {
    header: 'Balance',
    align: 'end',
    from: 'md',
    cell: (invoice) =>
      invoice.number &&
      Number(invoice.balance) > 0 && <Money amount={signed(invoice, invoice.balance)} currency={invoice.currency} />,
  },
} satisfies Record<string, Column<InvoiceRow>>;

interface ListPreviewProps {
  title: string;
  filters: Sent<typeof invoices.list>;
  none: string;
  /** For a page that is one customer's already. */
  withoutCustomer?: boolean;
}

export function InvoicesPreview({ withoutCustomer, ...glance }: ListPreviewProps): ReactElement {
  const { number, customer, date, status, total, balance } = invoiceColumn;
  return (
    <ListPreview
      {...glance}
      list={invoices.list}
      all={paths.invoices}
      columns={[number, withoutCustomer ? date : customer, status, total, balance]}
      rowLink={({ id }) => pages.invoice(id)}
    />
  );
}
