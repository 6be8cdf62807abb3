import {
  AdjustmentReason,
  GivenReason,
  inWords,
  pages,
  type StockAdjustmentRow,
  stockAdjustments,
} from '@fairlead/contracts';
import {
  decimalColumn,
  DecimalField,
  type LineColumn,
  LinkButton,
  Page,
  RecordLink,
  SelectField,
  SelectFilter,
  useMay,
  useRead,
  useRecordId,
  wordOptions,
} from '@fairlead/web-kit';
import { Scale } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { editingItemLines, itemColumns } from '../../../shared/inventory/item-lines';
import { lotColumn } from '../../../shared/inventory/lot-fields';
import { quantityColumn } from '../../../shared/inventory/stock-columns';
import { freeColumn, sourceField } from '../postings/posting-fields';
import { blankStockLine, PostingForm } from '../postings/posting-form';
import { authorColumns, documentColumns, PostingList } from '../postings/posting-list';
import { PostedPage } from '../postings/stock-documents';

const back = { to: '/dashboard/inventory/adjustments', label: 'Adjustments' };

function reasonOf({ reason, stockCountId, countNumber }: StockAdjustmentRow): ReactNode {
  return stockCountId ? (
    <RecordLink to={pages.stockCount(stockCountId)}>Count {countNumber}</RecordLink>
  ) : (
    inWords(reason)
  );
}

/** Where did the book and the shelf disagree, and why? */
export function AdjustmentsPage(): ReactElement {
  const may = useMay();
  return (
    <PostingList
      title="Adjustments"
      operation={stockAdjustments.list}
      columns={documentColumns<StockAdjustmentRow>([
        { header: 'Reason', from: 'md', cell: reasonOf },
        ...authorColumns,
      ])}
      page={pages.stockAdjustment}
      filters={(list) => (
        <SelectFilter list={list} name="reason" noun="reason" options={wordOptions(AdjustmentReason.options)} />
      )}
      related={
        may('stock-count.write') && (
          <LinkButton variant="outline" to={pages.stockCount('new')}>
            Start a count
          </LinkButton>
        )
      }
      action={may('stock-adjustment.post') && <LinkButton to={pages.stockAdjustment('new')}>Adjust stock</LinkButton>}
      empty={{
        icon: Scale,
        title: 'Nothing has been adjusted yet',
        text: 'An adjustment corrects stock up or down, for a reason. A posted count makes one too.',
      }}
    />
  );
}

export function AdjustmentPage(): ReactElement {
  return (
    <PostedPage
      query={useRead(stockAdjustments.get, { id: useRecordId() })}
      noun="Adjustment"
      back={back}
      reverse={stockAdjustments.reverse}
      facts={(adjustment: StockAdjustmentRow) => ({ Reason: reasonOf(adjustment) })}
      quantityColumns={[{ ...quantityColumn, header: 'Change' }]}
    />
  );
}

/** A phone's decimal keypad has no minus. */
const changeCell: LineColumn['cell'] = (line) => (
  <DecimalField name={`${line}.quantity`} label="Change" placeholder="3 or -3" signed />
);

const columns: LineColumn[] = [
  ...itemColumns({ existingOnly: true }).map((column) =>
    column.header === 'Quantity' ? { ...column, header: 'Change', cell: changeCell } : column,
  ),
  decimalColumn('unitCost', 'Unit cost of a gain', '7.5rem', 'Average'),
  lotColumn({ entering: true }),
  freeColumn(),
];

const editing = editingItemLines({ ...blankStockLine, unitCost: '' }, { quantity: 'change', unitCost: 'unit cost' });
const reasons = [{ value: '', label: 'Choose a reason' }, ...wordOptions(GivenReason.options)];

export function NewAdjustmentPage(): ReactElement {
  return (
    <Page title="Adjust stock" summary="Give the change: 3 for a gain, -3 for a loss." back={back}>
      <PostingForm
        operations={stockAdjustments}
        page={pages.stockAdjustment}
        submit="Post adjustment"
        fields={
          <>
            {sourceField}
            <SelectField name="reason" label="Reason" options={reasons} />
          </>
        }
        values={{ warehouseId: null, reason: '' }}
        columns={columns}
        editing={editing}
      />
    </Page>
  );
}
