import { pages, vendorBillImport, vendorBills } from '@fairlead/contracts';
import { DataTable, Empty, ImportButton, ListBar, NewButton, Page, useList, type View } from '@fairlead/web-kit';
import { FileInput } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';
import { billColumn } from './bill-columns';
import { EInvoiceButton } from './bill-dialogs';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'To approve', filters: { status: 'pending' } },
  { label: 'Held', filters: { status: 'held' } },
  { label: 'To pay', filters: { payable: 'true' } },
  { label: 'Credit notes', filters: { kind: 'credit-note' } },
];

/** Which bills may be paid, and which are stuck? */
export function BillsPage(): ReactElement {
  const list = useList(vendorBills.list);
  const add = (
    <NewButton needs="vendor-bill.write" to={pages.vendorBill('new')}>
      Enter bill
    </NewButton>
  );
  return (
    <Page
      title="Vendor bills"
      actions={
        <>
          <ImportButton kind={vendorBillImport} />
          <EInvoiceButton />
          {add}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or vendor">
        <MasterFilter list={list} kind={vendorKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(billColumn)}
        rowLink={({ id }) => pages.vendorBill(id)}
        empty={
          <Empty icon={FileInput} title="No bills yet" action={add}>
            A bill is matched against its order and what arrived. One with no order is approved instead.
          </Empty>
        }
      />
    </Page>
  );
}
