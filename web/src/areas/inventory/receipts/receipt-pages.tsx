import { type GoodsReceiptRow, goodsReceipts, pages, type ReceiptLine, vendorReturns } from '@fairlead/contracts';
import {
  type Column,
  formatQuantity,
  LinkButton,
  ListPreview,
  Quantity,
  RecordLink,
  Subline,
  useMay,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { documentColumns, PostingList } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';
import { orderOf, returnColumns, VENDOR_RETURNS_PATH, vendorColumn } from '../vendor-returns/vendor-return-columns';

export function ReceiptsPage(): ReactElement {
  return (
    <PostingList
      title="Goods receipts"
      operation={goodsReceipts.list}
      columns={documentColumns<GoodsReceiptRow>([{ header: 'Order', from: 'md', cell: orderOf }, vendorColumn])}
      page={pages.goodsReceipt}
      searchLabel="Search number or vendor"
      related={
        <LinkButton variant="ghost" to={VENDOR_RETURNS_PATH}>
          Returns to vendors
        </LinkButton>
      }
      action={
        useMay()('goods-receipt.post') && <LinkButton to="/dashboard/inventory/create-grn">Receive goods</LinkButton>
      }
      empty={{
        icon: PackageCheck,
        title: 'Nothing has been received yet',
        text: 'Goods are received against an approved purchase order.',
      }}
    />
  );
}

const quantityColumns: Column<ReceiptLine>[] = [
  {
    header: 'Accepted',
    align: 'end',
    cell: ({ acceptedQuantity, returnedQuantity, orderUnitCode, quantity, unitCode }) => (
      <>
        <Quantity value={acceptedQuantity} unit={orderUnitCode} />
        {unitCode !== orderUnitCode && <Subline>{`as ${formatQuantity(quantity)} ${unitCode}`}</Subline>}
        {Number(returnedQuantity) > 0 && <Subline>{formatQuantity(returnedQuantity)} sent back</Subline>}
      </>
    ),
  },
  {
    header: 'Rejected',
    align: 'end',
    cell: ({ rejectedQuantity, orderUnitCode }) => <Quantity value={rejectedQuantity} unit={orderUnitCode} />,
  },
];

export function ReceiptPage(): ReactElement {
  const id = useRecordId();
  const hasReturns = (useRead(vendorReturns.list, { goodsReceiptId: id, limit: 1 }).currentData?.total ?? 0) > 0;
  return (
    <PostedPage
      query={useRead(goodsReceipts.get, { id })}
      noun="Goods receipt"
      back={{ to: '/dashboard/inventory/goods-receipts', label: 'Goods receipts' }}
      reverse={goodsReceipts.reverse}
      actions={({ actions }: GoodsReceiptRow) =>
        actions.includes('return') && (
          <LinkButton variant="outline" to={`${pages.goodsReceipt(id)}/return`}>
            Return to vendor
          </LinkButton>
        )
      }
      facts={(receipt: GoodsReceiptRow) => ({
        Order: orderOf(receipt),
        Vendor: <RecordLink to={pages.vendor(receipt.vendorId)}>{receipt.vendorName}</RecordLink>,
        'Delivery note': receipt.deliveryNote,
      })}
      quantityColumns={quantityColumns}
    >
      {hasReturns && (
        <ListPreview
          title="Returns to the vendor"
          list={vendorReturns.list}
          filters={{ goodsReceiptId: id }}
          all={VENDOR_RETURNS_PATH}
          columns={returnColumns.filter(({ header }) => header !== 'Vendor' && header !== 'Warehouse')}
          rowLink={(row) => pages.vendorReturn(row.id)}
          none="Nothing has gone back."
        />
      )}
    </PostedPage>
  );
}
