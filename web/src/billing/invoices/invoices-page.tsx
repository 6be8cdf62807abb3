import { invoiceImport, invoices, pages } from '@fairlead/contracts';
import {
  DataTable,
  Empty,
  ImportButton,
  LinkButton,
  ListBar,
  NewButton,
  Page,
  useList,
  useMay,
  type View,
} from '@fairlead/web-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../../masters/master-filter';
import { paths } from '../paths';
import { customerKind } from '../pickers';
import { invoiceColumn } from './invoice-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Drafts', filters: { status: 'draft' } },
  { label: 'Open', filters: { open: 'true' } },
  { label: 'Overdue', filters: { overdue: 'true' } },
  { label: 'Paid', filters: { status: 'paid' } },
  { label: 'Credit notes', filters: { kind: 'credit-note' } },
];

export function NewInvoiceButtons(): ReactElement {
  return (
    <>
      {useMay()('invoice.write') && (
        <LinkButton variant="outline" to={`${paths.contracts}?with=customer`}>
          Invoice a contract
        </LinkButton>
      )}
      <NewButton needs="invoice.write" to={pages.invoice('new')}>
        New invoice
      </NewButton>
    </>
  );
}

/** Who owes what, and for how long? */
export function InvoicesPage(): ReactElement {
  const list = useList(invoices.list);
  return (
    <Page
      title="Invoices"
      actions={
        <>
          <ImportButton kind={invoiceImport} />
          <NewInvoiceButtons />
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or customer">
        <MasterFilter list={list} kind={customerKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(invoiceColumn)}
        rowLink={({ id }) => pages.invoice(id)}
        empty={
          <Empty
            icon={ReceiptText}
            title="No invoices yet"
            action={
              <NewButton needs="invoice.write" to={pages.invoice('new')}>
                New invoice
              </NewButton>
            }
          >
            Type one, or let a contract's approved logs and recurring charges write it for you.
          </Empty>
        }
      />
    </Page>
  );
}
