import { Text } from '@chakra-ui/react';
import { type CountLine, pages, type StockCount, stockCounts } from '@fairlead/contracts';
import {
  type Column,
  Day,
  Facts,
  FileButton,
  formatQuantity,
  LinkButton,
  linkTo,
  Loaded,
  Moment,
  Money,
  Muted,
  NoWrap,
  Page,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  Status,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { itemColumn } from '../../../shared/inventory/stock-columns';
import { RecordHistory } from '../../../shared/records/record-history';
import { countProgress, COUNTS_PATH, countStatus } from './count-columns';

function differenceOf({ difference }: CountLine): ReactNode {
  if (difference === null) return null;
  if (Number(difference) === 0) return <Muted>None</Muted>;
  const size = formatQuantity(difference.replace('-', ''));
  return Number(difference) > 0 ? (
    <Status tone="waiting">{size} over</Status>
  ) : (
    <Status tone="bad">{size} short</Status>
  );
}

const lineColumns: Column<CountLine>[] = [
  {
    header: 'Item',
    cell: ({ lotNumber, expiresOn, ...line }) =>
      itemColumn.cell({ ...line, lots: lotNumber ? [{ number: lotNumber, expiresOn, quantity: '1' }] : [] }),
  },
  { header: 'Counted at', from: 'lg', cell: ({ countedAt }) => countedAt && <Moment at={countedAt} /> },
  {
    header: 'Book',
    align: 'end',
    from: 'sm',
    cell: ({ bookQuantity, unitCode }) => bookQuantity && <Quantity value={bookQuantity} unit={unitCode} />,
  },
  {
    header: 'Counted',
    align: 'end',
    cell: ({ countedQuantity, unitCode }) =>
      countedQuantity === null ? (
        <Muted>
          <NoWrap>Not counted</NoWrap>
        </Muted>
      ) : (
        <Quantity value={countedQuantity} unit={unitCode} />
      ),
  },
  { header: 'Difference', align: 'end', cell: differenceOf },
];

/** Where does the shelf differ from the book? */
export function CountPage({ id }: { id: string }): ReactElement {
  const query = useRead(stockCounts.get, { id });
  const sheet = query.currentData;
  return (
    <Page
      title={sheet?.number ?? 'Stock count'}
      status={sheet && countStatus(sheet)}
      back={{ to: COUNTS_PATH, label: 'Stock counts' }}
      actions={sheet && <CountActions count={sheet} />}
    >
      <Loaded query={query}>
        {(count) => (
          <>
            <Panel>
              <Facts
                facts={{
                  Warehouse: linkTo(pages.warehouse, count.warehouseId, count.warehouseName),
                  Started: <Day date={count.date} />,
                  By: count.openedBy.name,
                  Counted: countProgress(count),
                  'Posted as': count.adjustmentId && (
                    <RecordLink to={pages.stockAdjustment(count.adjustmentId)}>{count.adjustmentNumber}</RecordLink>
                  ),
                  'Difference in value': count.value && <Money amount={count.value} />,
                }}
                note={count.note}
              />
            </Panel>
            <Panel flush>
              {count.lines.length > 0 && <RowsTable label="Lines" rows={count.lines} columns={lineColumns} />}
              <Text px="4" py="3" color="fg.muted" fontSize="xs">
                The book is what the ledger held at the time of counting. A line that is not counted changes nothing.
              </Text>
            </Panel>
            <RecordHistory id={id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function CountActions({ count }: { count: StockCount }): ReactNode {
  const { id, number, actions, lines, countedLines, lineCount } = count;
  if (!actions.includes('record')) return null;

  const differing = lines.filter(({ difference }) => Number(difference) !== 0).length;
  const blank = lineCount - countedLines;
  const consequence = [
    lines.some((line) => line.countedQuantity !== null && line.difference === null)
      ? 'Shore compares it with the book when it gets it.'
      : `Lines that differ from the book: ${differing}.`,
    ...(blank > 0 ? [`Not counted, and left as they are: ${blank}.`] : []),
    'Nothing can then be posted for the counted items with an earlier date.',
  ].join(' ');
  const isComplete = countedLines > 0 && blank === 0;

  return (
    <>
      <VerbButton
        operation={stockCounts.cancel}
        record={count}
        variant="ghost"
        label="Cancel count"
        done={`${number} cancelled`}
        confirm={{
          title: `Cancel ${number}?`,
          consequence: 'What was counted is kept on the sheet, and never posted.',
        }}
      />
      <FileButton operation={stockCounts.sheet} input={{ id }} fileName={`${number}.xlsx`}>
        Count sheet
      </FileButton>
      <LinkButton variant={isComplete ? 'outline' : 'solid'} to={`${pages.stockCount(id)}/enter`}>
        Enter counts
      </LinkButton>
      {countedLines > 0 && (
        <VerbButton
          operation={stockCounts.post}
          record={count}
          variant={isComplete ? 'solid' : 'outline'}
          label="Post differences"
          done={`${number} posted`}
          confirm={{ title: `Post ${number}?`, consequence }}
        />
      )}
    </>
  );
}
