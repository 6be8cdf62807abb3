import { pages, type StockDocumentRow, type StockLine } from '@fairlead/contracts';
import {
  type Column,
  Day,
  Facts,
  LinkButton,
  Loaded,
  Money,
  Muted,
  Page,
  Panel,
  Quantity,
  type Reading,
  RecordLink,
  RowsTable,
  Status,
  Sums,
  Unbroken,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { RecordHistory } from '../records/record-history';
import { itemColumn, STOCK_PATH, warehouseColumn } from './stock-columns';

/** The columns of a list of stock documents, around those that are the kind's own. */
export function documentColumns<Row extends StockDocumentRow>(own: Column<Row>[]): Column<Row>[] {
  return [
    { header: 'Number', sort: 'number', cell: ({ number }) => <Unbroken>{number}</Unbroken> },
    { header: 'Date', sort: 'date', cell: ({ date }) => <Day date={date} /> },
    { ...warehouseColumn, from: 'sm' },
    ...own,
    {
      header: 'Value',
      sort: 'value',
      align: 'end',
      cell: ({ value, currency }) => <Money amount={value} currency={currency} />,
    },
  ];
}

export const authorColumns: Column<StockDocumentRow>[] = [
  { header: 'Note', from: 'lg', cell: ({ note }) => note },
  { header: 'Posted by', from: 'md', cell: ({ postedBy }) => postedBy.name },
];

type PostedLine = Omit<StockLine, 'itemId' | 'itemCode'> & Record<'itemId' | 'itemCode', string | null>;

const quantityColumn: Column<PostedLine> = {
  header: 'Quantity',
  align: 'end',
  cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
};

interface PostedProps<Document, Line> {
  query: Reading<Document & { lines: Line[] }>;
  noun: string;
  back: { to: string; label: string };
  facts?: (document: Document) => Record<string, ReactNode>;
  quantityColumns?: Column<Line>[];
}

export function PostedPage<Document extends StockDocumentRow, Line extends PostedLine>(
  props: PostedProps<Document, Line>,
): ReactElement {
  const { query, noun, back, facts, quantityColumns = [quantityColumn] } = props;
  const posted = query.currentData;
  const columns: Column<Line>[] = [
    itemColumn,
    {
      header: 'Effective',
      from: 'md',
      cell: ({ effectiveDate }) => (effectiveDate ? <Day date={effectiveDate} /> : <Muted>Moved no stock</Muted>),
    },
    ...quantityColumns,
    { header: 'Unit cost', align: 'end', from: 'md', cell: ({ unitCost }) => <Money amount={unitCost} /> },
    { header: 'Value', align: 'end', cell: ({ value }) => <Money amount={value} /> },
  ];

  return (
    <Page
      title={posted?.number ?? noun}
      back={back}
      status={posted && <Status tone="good">Posted</Status>}
      actions={
        posted && (
          <LinkButton variant="outline" to={`${STOCK_PATH}?warehouseId=${posted.warehouseId}`}>
            See the stock
          </LinkButton>
        )
      }
    >
      <Loaded query={query}>
        {(document) => (
          <>
            <Panel>
              <Facts
                facts={{
                  ...facts?.(document),
                  Warehouse: (
                    <RecordLink to={pages.warehouse(document.warehouseId)}>{document.warehouseName}</RecordLink>
                  ),
                  Date: <Day date={document.date} />,
                  'Posted by': document.postedBy.name,
                }}
                note={document.note}
              />
            </Panel>
            <Panel flush>
              <RowsTable label="Lines" rows={document.lines} columns={columns} />
              <Sums sums={{ Value: <Money amount={document.value} /> }} />
            </Panel>
            <RecordHistory id={document.id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
