import {
  type GoodsReceipt,
  goodsReceipts,
  inWords,
  pages,
  type VendorReturn,
  type VendorReturnRow,
  vendorReturns,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  type Column,
  DateField,
  decimalColumn,
  FieldRow,
  Form,
  FormButtons,
  LineGrid,
  Loaded,
  Money,
  Page,
  Panel,
  Quantity,
  RecordLink,
  SelectField,
  TextField,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { followUpColumns, offersLots } from '../../../shared/inventory/follow-up-columns';
import { choiceAmong, noLots, sentLots } from '../../../shared/inventory/lot-fields';
import { useOpenPosted } from '../postings/posting-form';
import { PostingList } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';
import { orderOf, returnColumns, VENDOR_RETURNS_PATH } from './vendor-return-columns';

export function VendorReturnsPage(): ReactElement {
  return (
    <PostingList
      title="Returns to vendors"
      back={{ to: '/dashboard/inventory/goods-receipts', label: 'Goods receipts' }}
      operation={vendorReturns.list}
      columns={returnColumns}
      page={pages.vendorReturn}
      searchLabel="Search number or vendor"
      empty={{
        icon: Undo2,
        title: 'Nothing has gone back yet',
        text: 'Open a goods receipt to return what it accepted.',
      }}
    />
  );
}

const quantityColumns: Column<VendorReturn['lines'][number]>[] = [
  {
    header: 'Returned',
    align: 'end',
    cell: ({ returnedQuantity, orderUnitCode }) => <Quantity value={returnedQuantity} unit={orderUnitCode} />,
  },
  { header: 'Credit', align: 'end', from: 'sm', cell: ({ credit }) => <Money amount={credit} /> },
];

export function VendorReturnPage(): ReactElement {
  return (
    <PostedPage
      query={useRead(vendorReturns.get, { id: useRecordId() })}
      noun="Return to vendor"
      back={{ to: VENDOR_RETURNS_PATH, label: 'Returns to vendors' }}
      reverse={vendorReturns.reverse}
      facts={(sent: VendorReturnRow) => ({
        For: inWords(sent.outcome),
        Vendor: <RecordLink to={pages.vendor(sent.vendorId)}>{sent.vendorName}</RecordLink>,
        Receipt: <RecordLink to={pages.goodsReceipt(sent.goodsReceiptId)}>{sent.receiptNumber}</RecordLink>,
        Order: orderOf(sent),
      })}
      quantityColumns={quantityColumns}
      sums={({ value, credit, difference }: VendorReturnRow) => ({
        "Credit at the order's price": <Money amount={credit} />,
        'Left at average cost': <Money amount={value} />,
        Difference: <Money amount={difference} />,
      })}
    />
  );
}

const outcomes = [
  { value: 'replacement', label: 'Replacement: open on the order again' },
  { value: 'credit', label: 'Credit: not to be delivered again' },
];

export function SendBackPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(goodsReceipts.get, { id });
  return (
    <Page
      title="Return to vendor"
      summary={query.currentData && `To ${query.currentData.vendorName}. The goods leave at their average cost.`}
      back={{ to: pages.goodsReceipt(id), label: query.currentData?.number ?? 'Goods receipt' }}
    >
      <Loaded query={query}>{(receipt) => <SendBackForm key={id} receipt={receipt} />}</Loaded>
    </Page>
  );
}

function SendBackForm({ receipt }: { receipt: GoodsReceipt }): ReactElement {
  const lines = receipt.lines.filter(({ acceptedQuantity }) => Number(acceptedQuantity) > 0);
  const form = useOperationForm({
    operation: vendorReturns.post,
    posts: { page: pages.vendorReturn, reverse: vendorReturns.reverse },
    draftName: `vendor-return.${receipt.id}`,
    values: {
      goodsReceiptId: receipt.id,
      outcome: 'replacement',
      date: useToday(),
      reason: '',
      lines: lines.map(({ id }) => ({ receiptLineId: id, quantity: '', ...noLots })),
    },
    toInput: (typed) => ({
      ...typed,
      lines: typed.lines.map((line, index) => ({
        ...line,
        ...sentLots(line, choiceAmong(lines[index]?.lots ?? [])),
        quantity: line.quantity || '0',
      })),
    }),
    onDone: useOpenPosted(pages.vendorReturn),
  });
  const column = followUpColumns((index) => lines[index]);

  return (
    <Form form={form} offered={receipt.actions.includes('return')}>
      <Panel>
        <FieldRow>
          <SelectField name="outcome" label="For" options={outcomes} />
          <TextField name="reason" label="Reason" />
          <DateField name="date" label="Date" />
        </FieldRow>
      </Panel>
      <Panel flush>
        <LineGrid
          columns={[
            column.item,
            column.fact('Kept so far', ({ acceptedQuantity, returnedQuantity, orderUnitCode }) => [
              plain(decimal(acceptedQuantity).minus(returnedQuantity)),
              orderUnitCode,
            ]),
            decimalColumn('quantity', 'Going back', '7.5rem', '0'),
            ...(offersLots(lines) ? [column.lots] : []),
          ]}
        />
      </Panel>
      <FormButtons submit="Post return" />
    </Form>
  );
}
