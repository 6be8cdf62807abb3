import { pages, purchaseOrderImport, purchaseOrders } from '@fairlead/contracts';
import { DataTable, Empty, ImportButton, ListBar, NewButton, Page, useList, type View } from '@fairlead/web-kit';
import { ShoppingCart } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { orderColumn } from '../../../shared/purchasing/order-columns';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Drafts', filters: { status: 'draft' } },
  { label: 'In approval', filters: { status: 'pending' } },
  { label: 'Rejected', filters: { status: 'rejected' } },
  { label: 'To receive', filters: { receivable: 'true' } },
  { label: 'Late', filters: { late: 'true' } },
  { label: 'Received', filters: { status: 'received' } },
];

export function NewOrderButton(): ReactElement {
  return (
    <NewButton needs="purchase-order.write" to="/dashboard/create-po">
      New order
    </NewButton>
  );
}

/** How far has each order come? */
export function OrdersPage(): ReactElement {
  const list = useList(purchaseOrders.list);
  return (
    <Page
      title="Purchase orders"
      actions={
        <>
          <ImportButton kind={purchaseOrderImport} />
          <NewOrderButton />
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or vendor">
        <MasterFilter list={list} kind={vendorKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(orderColumn)}
        rowLink={({ id }) => pages.purchaseOrder(id)}
        empty={
          <Empty icon={ShoppingCart} title="No orders yet" action={<NewOrderButton />}>
            An order is drafted, approved by those whom the matrix names, and then received into stock.
          </Empty>
        }
      />
    </Page>
  );
}
