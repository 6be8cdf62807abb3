import { goodsReceipts, pages, purchaseOrders } from '@fairlead/contracts';
import { DataTable, Empty, LinkButton, ListBar, Loaded, Page, RecordLink, useList, useRead } from '@fairlead/web-kit';
import { Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { orderColumn } from '../../../shared/purchasing/order-columns';
import { DeliveryForm } from './delivery-form';

const PATH = '/dashboard/inventory/create-grn';

/** What has just arrived? */
export function ReceivePage(): ReactElement {
  const id = useSearchParams()[0].get('order');
  return id ? <Delivery id={id} /> : <ExpectedOrders />;
}

function ExpectedOrders(): ReactElement {
  const list = useList(purchaseOrders.list, { receivable: true });
  const { number, vendor, warehouse, date, received } = orderColumn;
  return (
    <Page title="Receive goods" summary="Choose the order that the delivery belongs to.">
      <ListBar list={list} searchLabel="Search number or vendor">
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={[number, vendor, { ...warehouse, from: undefined }, date, received]}
        rowLink={({ id }) => `${PATH}?order=${id}`}
        empty={
          <Empty icon={Truck} title="No goods are expected">
            An order appears here once it is approved, and stays until all of it has arrived.
          </Empty>
        }
      />
    </Page>
  );
}

function Delivery({ id }: { id: string }): ReactElement {
  const query = useRead(purchaseOrders.get, { id });
  const order = query.currentData;
  const expected = useRead(goodsReceipts.expected, { id });
  // An order that takes no goods is refused there, and the form says so in its own words.
  const items = expected.problem?.status === 409 ? { ...expected, currentData: { tracking: {} } } : expected;
  const summary = order && (
    <>
      From{' '}
      <RecordLink quiet to={pages.vendor(order.vendorId)}>
        {order.vendorName}
      </RecordLink>
      , into{' '}
      <RecordLink quiet to={pages.warehouse(order.warehouseId)}>
        {order.warehouseName}
      </RecordLink>
    </>
  );
  return (
    <Page
      title={order ? `Receive ${order.number}` : 'Receive goods'}
      summary={summary}
      actions={
        <LinkButton variant="outline" to={pages.purchaseOrder(id)}>
          Open the order
        </LinkButton>
      }
      back={{ to: PATH, label: 'Expected orders' }}
    >
      <Loaded query={query}>
        {(loaded) => (
          <Loaded query={items}>
            {({ tracking }) => <DeliveryForm key={id} order={loaded} tracking={tracking} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
