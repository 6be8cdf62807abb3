import { Text } from '@chakra-ui/react';
import { type ContractRow, contracts, invoiceImport, invoices, pages } from '@fairlead/contracts';
import {
  DataTable,
  DialogButton,
  Empty,
  ImportButton,
  ListBar,
  NewButton,
  Page,
  Picker,
  type PickerSource,
  useList,
  useMay,
  type View,
} from '@fairlead/web-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { invoiceColumn } from '../../../shared/billing/invoice-columns';
import { customerKind } from '../../../shared/billing/pickers';
import { MasterFilter } from '../../../shared/masters/master-filter';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Drafts', filters: { status: 'draft' } },
  { label: 'Open', filters: { open: 'true' } },
  { label: 'Overdue', filters: { overdue: 'true' } },
  { label: 'Paid', filters: { status: 'paid' } },
  { label: 'Credit notes', filters: { kind: 'credit-note' } },
];

const customerContracts: PickerSource = {
  list: contracts.list,
  filters: { with: 'customer' },
  toChoice: ({ id, title, partyName }: ContractRow) => ({ id, label: title, detail: partyName }),
};

export function NewInvoiceButtons(): ReactElement {
  const navigate = useNavigate();
  return (
    <>
      <DialogButton label="Invoice a contract" title="Invoice a contract" size="sm" offered={useMay()('invoice.write')}>
        {() => (
          <>
            <Text color="fg.muted">Its approved logs, hire and lump sums are shown before anything is drafted.</Text>
            <Picker
              label="Contract"
              placeholder="Title, number or customer"
              source={customerContracts}
              value={null}
              onChange={(contract) => contract && void navigate(`${pages.contract(contract.id)}/invoice`)}
            />
          </>
        )}
      </DialogButton>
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
