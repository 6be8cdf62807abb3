import { type Operation, pages, type StockDocumentRow, type StockLine } from '@fairlead/contracts';
import {
  AverageCost,
  Callout,
  type Column,
  Day,
  Facts,
  LinkButton,
  linkTo,
  Loaded,
  Money,
  Muted,
  Page,
  Panel,
  type QueryResult,
  RecordLink,
  RowsTable,
  Status,
  Sums,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { itemColumn, quantityColumn, STOCK_PATH } from '../../../shared/inventory/stock-columns';
import { RecordHistory } from '../../../shared/records/record-history';

type PostedLine = Omit<StockLine, 'itemId' | 'itemCode'> & Record<'itemId' | 'itemCode', string | null>;

type Reversible = Pick<StockDocumentRow, 'id' | 'version' | 'number' | 'actions'>;

/** Shows only while the posting offers it. */
export function ReverseButton({ operation, posting }: { operation: Operation; posting: Reversible }): ReactNode {
  const { number, actions } = posting;
  const confirm = {
    title: `Reverse ${number}?`,
    consequence: 'An opposite posting, dated today, undoes all of it. Both stay in the ledger.',
    reasonLabel: 'Reason',
  };
  return (
    actions.includes('reverse') && (
      <VerbButton
        operation={operation}
        record={posting}
        label="Reverse"
        done={`${number} reversed`}
        confirm={confirm}
      />
    )
  );
}

interface PostedProps<Document, Line> {
  query: QueryResult<Document & { lines: Line[] }>;
  noun: string;
  back: { to: string; label: string };
  reverse?: Operation;
  status?: (document: Document) => ReactNode;
  actions?: (document: Document) => ReactNode;
  /** They come first, and may overrule the usual ones. */
  facts?: (document: Document) => Record<string, ReactNode>;
  quantityColumns?: Column<Line>[];
  sums?: (document: Document) => Record<string, ReactNode>;
  /** The postings that follow from it. */
  children?: ReactNode;
}

export function PostedPage<Document extends StockDocumentRow, Line extends PostedLine>(
  props: PostedProps<Document, Line>,
): ReactElement {
  const { query, noun, back, reverse, status, actions, facts, sums, quantityColumns = [quantityColumn] } = props;
  const posted = query.currentData;
  const columns: Column<Line>[] = [
    itemColumn,
    {
      header: 'Effective',
      from: 'md',
      cell: ({ effectiveDate }) => (effectiveDate ? <Day date={effectiveDate} /> : <Muted>Moved no stock</Muted>),
    },
    ...quantityColumns,
    { header: 'Unit cost', align: 'end', from: 'md', cell: ({ unitCost }) => <AverageCost amount={unitCost} /> },
    { header: 'Value', align: 'end', cell: ({ value }) => <Money amount={value} /> },
  ];
  const standing = posted && (status?.(posted) ?? <Status tone="good">Posted</Status>);

  return (
    <Page
      title={posted?.number ?? noun}
      back={back}
      status={posted?.reversed ? <Status tone="neutral">Reversed</Status> : standing}
      actions={
        posted && (
          <>
            <LinkButton variant="ghost" to={`${STOCK_PATH}?warehouseId=${posted.warehouseId}`}>
              See the stock
            </LinkButton>
            {reverse && <ReverseButton operation={reverse} posting={posted} />}
            {actions?.(posted)}
          </>
        )
      }
    >
      <Loaded query={query}>
        {(document) => (
          <>
            {document.reversal && (
              <Callout status="info">
                <RecordLink underlined to={pages.stockReversal(document.reversal.id)}>
                  {document.reversal.number}
                </RecordLink>{' '}
                undid this on <Day date={document.reversal.date} />: {document.reversal.reason}
              </Callout>
            )}
            <Panel>
              <Facts
                facts={{
                  ...facts?.(document),
                  Warehouse: linkTo(pages.warehouse, document.warehouseId, document.warehouseName),
                  Date: <Day date={document.date} />,
                  'Posted by': document.postedBy.name,
                  ...facts?.(document),
                }}
                note={document.note}
              />
            </Panel>
            <Panel flush>
              {document.lines.length > 0 && <RowsTable label="Lines" rows={document.lines} columns={columns} />}
              <Sums sums={sums?.(document) ?? { Value: <Money amount={document.value} /> }} />
            </Panel>
            {props.children}
            <RecordHistory id={document.id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
