import { pages, payments } from '@fairlead/contracts';
import { DataTable, DatesFilter, Empty, ListBar, NewButton, Page, useList, type View } from '@fairlead/web-kit';
import { Banknote } from 'lucide-react';
import type { ReactElement } from 'react';
import { paymentColumn } from './payment-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In', filters: { direction: 'in' } },
  { label: 'Out', filters: { direction: 'out' } },
  { label: 'To apply', filters: { unapplied: 'true' } },
  { label: 'Reversed', filters: { status: 'reversed' } },
];

/** What has come in and gone out, and what is not yet set against anything? */
export function PaymentsPage(): ReactElement {
  const list = useList(payments.list);
  const receive = (
    <NewButton needs="payment.write" to={pages.payment('new')}>
      Receive payment
    </NewButton>
  );
  return (
    <Page
      title="Payments"
      actions={
        <>
          <NewButton needs="payment.write" variant="outline" to={`${pages.payment('new')}?direction=out`}>
            Pay vendor
          </NewButton>
          {receive}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search name or reference">
        <DatesFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(paymentColumn)}
        rowLink={({ id }) => pages.payment(id)}
        empty={
          <Empty icon={Banknote} title="No payments yet" action={receive}>
            A payment settles one invoice or many. What is left over is kept as credit.
          </Empty>
        }
      />
    </Page>
  );
}
