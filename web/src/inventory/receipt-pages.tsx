import { type GoodsReceipt, type GoodsReceiptRow, goodsReceipts, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  LinkButton,
  ListBar,
  Page,
  Quantity,
  RecordLink,
  useList,
  useMay,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../masters/master-filter';
import { warehouseKind } from '../masters/master-kinds';
import { documentColumns, PostedPage } from './stock-documents';

const orderOf = ({ purchaseOrderId, orderNumber }: GoodsReceiptRow): ReactElement => (
  <RecordLink to={pages.purchaseOrder(purchaseOrderId)}>{orderNumber}</RecordLink>
);

const columns = documentColumns<GoodsReceiptRow>([
  { header: 'Order', from: 'md', cell: orderOf },
  {
    header: 'Vendor',
    from: 'md',
    cell: ({ vendorId, vendorName }) => (
      <RecordLink quiet to={pages.vendor(vendorId)}>
        {vendorName}
      </RecordLink>
    ),
  },
]);

const quantityColumns: Column<GoodsReceipt['lines'][number]>[] = [
  {
    header: 'Accepted',
    align: 'end',
    cell: ({ acceptedQuantity, unitCode }) => <Quantity value={acceptedQuantity} unit={unitCode} />,
  },
  {
    header: 'Rejected',
    align: 'end',
    cell: ({ rejectedQuantity, unitCode }) => <Quantity value={rejectedQuantity} unit={unitCode} />,
  },
];

export function ReceiptsPage(): ReactElement {
  const list = useList(goodsReceipts.list);
  const receive = useMay()('goods-receipt.post') && (
    <LinkButton to="/dashboard/inventory/create-grn">Receive goods</LinkButton>
  );
  return (
    <Page title="Goods receipts" actions={receive}>
      <ListBar list={list} searchLabel="Search number or vendor">
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.goodsReceipt(id)}
        empty={
          <Empty icon={PackageCheck} title="Nothing has been received yet" action={receive}>
            Goods are received against an approved purchase order.
          </Empty>
        }
      />
    </Page>
  );
}

export function ReceiptPage(): ReactElement {
  return (
    <PostedPage
      query={useRead(goodsReceipts.get, { id: useRecordId() })}
      noun="Goods receipt"
      back={{ to: '/dashboard/inventory/goods-receipts', label: 'Goods receipts' }}
      facts={(receipt: GoodsReceiptRow) => ({
        Order: orderOf(receipt),
        Vendor: <RecordLink to={pages.vendor(receipt.vendorId)}>{receipt.vendorName}</RecordLink>,
        'Delivery note': receipt.deliveryNote,
      })}
      quantityColumns={quantityColumns}
    />
  );
}
