import { Flex, Stack } from '@chakra-ui/react';
import { type OrderBilling, pages, vendorBills } from '@fairlead/contracts';
import {
  type Column,
  Gauge,
  Loaded,
  Money,
  NewButton,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  useMay,
  useRead,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { signed } from './document-status';
import { paths } from './paths';

const SHOWN = 10;

type Line = OrderBilling['lines'][number];

const columns: Column<Line>[] = [
  { header: 'Item', cell: ({ name }) => name },
  ...(['Ordered', 'Kept', 'Billed'] as const).map((header): Column<Line> => ({
    header,
    align: 'end',
    cell: (line) => <Quantity value={line[header.toLowerCase() as Lowercase<typeof header>]} unit={line.unit} />,
  })),
];

/** The three sides of the match. */
export function OrderMatch({ id, title }: { id: string; title: string }): ReactElement {
  return (
    <Panel flush title={title}>
      <Loaded query={useRead(vendorBills.ofOrder, { id })}>
        {({ lines }) => <RowsTable label={title} rows={lines} columns={columns} />}
      </Loaded>
    </Panel>
  );
}

/** Beside an order: how much of it is billed, and by which bills. */
export function OrderBills({ id }: { id: string }): ReactElement {
  const mayOpenJournal = useMay()('finance.read');
  const progress = useRead(vendorBills.ofOrder, { id });
  const { items = [], total = 0 } = useRead(vendorBills.list, { purchaseOrderId: id, limit: SHOWN }).currentData ?? {};
  return (
    <Panel
      title="Billed"
      action={
        <NewButton
          needs="vendor-bill.write"
          variant="outline"
          size="xs"
          to={withFilters(pages.vendorBill('new'), { order: id })}
        >
          Enter bill
        </NewButton>
      }
    >
      <Loaded query={progress}>
        {({ billedShare }) => (
          <Stack gap="2">
            <Gauge share={Number(billedShare)} label={`${billedShare}% billed`} />
            {items
              .filter(({ status }) => status !== 'void')
              .map((bill) => (
                <Flex key={bill.id} justify="space-between" gap="3">
                  <RecordLink to={pages.vendorBill(bill.id)}>{bill.number}</RecordLink>
                  <Money amount={signed(bill, bill.total)} currency={bill.currency} />
                </Flex>
              ))}
            {mayOpenJournal && (
              <RecordLink to={withFilters(paths.journal, { purchaseOrderId: id })}>Its lines in the journal</RecordLink>
            )}
            {total > SHOWN && (
              <RecordLink to={withFilters(paths.bills, { purchaseOrderId: id })}>See all {total}</RecordLink>
            )}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
