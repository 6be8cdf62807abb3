import { Box } from '@chakra-ui/react';
import { pages, type StockTransferRow, stockTransfers, type TransferLine, transferReceipts } from '@fairlead/contracts';
import {
  type Column,
  formatQuantity,
  Gauge,
  LinkButton,
  linkTo,
  ListPreview,
  Page,
  TickField,
  useMay,
  useRead,
  useRecordId,
  type View,
} from '@fairlead/web-kit';
import { Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import { editingItemLines, itemColumns } from '../../../shared/inventory/item-lines';
import { lotColumn } from '../../../shared/inventory/lot-fields';
import { quantityColumn } from '../../../shared/inventory/stock-columns';
import { MasterField } from '../../../shared/masters/master-field';
import { warehouseKind } from '../../../shared/masters/master-kinds';
import { freeColumn } from '../postings/posting-fields';
import { blankStockLine, PostingForm } from '../postings/posting-form';
import { authorColumns, dateColumn, numberColumn, PostingList, valueColumn } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';
import { transferColumns, TRANSFERS_PATH, transferStatus } from './transfer-columns';

const back = { to: TRANSFERS_PATH, label: 'Transfers' };

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Under way', filters: { state: 'under-way' } },
  { label: 'Done', filters: { state: 'done' } },
];

/** What is on its way between warehouses? */
export function TransfersPage(): ReactElement {
  return (
    <PostingList
      title="Transfers"
      operation={stockTransfers.list}
      columns={transferColumns}
      page={pages.stockTransfer}
      views={views}
      searchLabel="Search number or warehouse"
      action={
        useMay()('stock-transfer.post') && <LinkButton to={pages.stockTransfer('new')}>Transfer stock</LinkButton>
      }
      empty={{
        icon: Truck,
        title: 'Nothing has been transferred yet',
        text: 'A transfer moves stock to another warehouse, at once or through transit.',
      }}
    />
  );
}

const arrivedColumn: Column<TransferLine> = {
  header: 'Arrived',
  cell: ({ quantity, receivedQuantity, lostQuantity }) => {
    const isShort = Number(lostQuantity) > 0;
    const lost = isShort ? `, ${formatQuantity(lostQuantity)} lost` : '';
    return (
      <Gauge
        share={(100 * Number(receivedQuantity)) / Number(quantity)}
        palette={isShort ? 'orange' : 'sea'}
        label={`${formatQuantity(receivedQuantity)} of ${formatQuantity(quantity)}${lost}`}
      />
    );
  },
};

export function TransferPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(stockTransfers.get, { id });
  const inTransit = query.currentData?.inTransit;
  return (
    <PostedPage
      query={query}
      noun="Transfer"
      back={back}
      reverse={stockTransfers.reverse}
      status={transferStatus}
      actions={({ actions }: StockTransferRow) =>
        actions.includes('receive') && (
          <LinkButton to={`${pages.stockTransfer(id)}/receive`}>Receive transfer</LinkButton>
        )
      }
      facts={(transfer: StockTransferRow) => ({
        From: linkTo(pages.warehouse, transfer.warehouseId, transfer.warehouseName),
        To: linkTo(pages.warehouse, transfer.toWarehouseId, transfer.toWarehouseName),
        Moved: transfer.inTransit ? 'Through transit' : 'At once',
        Warehouse: null,
      })}
      quantityColumns={
        inTransit ? [arrivedColumn, { ...quantityColumn, header: 'Sent', from: 'sm' }] : [quantityColumn]
      }
    >
      {inTransit && (
        <ListPreview
          title="Receipts"
          list={transferReceipts.list}
          filters={{ stockTransferId: id }}
          all="/dashboard/inventory/transfer-receipts"
          columns={[numberColumn, dateColumn, ...authorColumns, valueColumn]}
          rowLink={(row) => pages.transferReceipt(row.id)}
          none="None yet."
        />
      )}
    </PostedPage>
  );
}

const columns = [...itemColumns({ existingOnly: true, convertible: true }), lotColumn(), freeColumn('fromWarehouseId')];
const editing = editingItemLines(blankStockLine, { quantity: 'quantity' });

export function NewTransferPage(): ReactElement {
  return (
    <Page title="Transfer stock" back={back}>
      <PostingForm
        operations={stockTransfers}
        page={pages.stockTransfer}
        submit="Post transfer"
        fields={
          <>
            <MasterField kind={warehouseKind} name="fromWarehouseId" label="From" existingOnly />
            <MasterField kind={warehouseKind} name="toWarehouseId" label="To" />
          </>
        }
        values={{ fromWarehouseId: null, toWarehouseId: null, inTransit: false }}
        columns={columns}
        editing={editing}
      >
        <Box mt="4">
          <TickField name="inTransit" label="Send through transit" hint="The other end says what has arrived." />
        </Box>
      </PostingForm>
    </Page>
  );
}
