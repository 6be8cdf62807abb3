import { Box, HStack, Span } from '@chakra-ui/react';
import { customers, financialReports, inWords, pages, type Statement, type StatementLine } from '@fairlead/contracts';
import {
  type Column,
  Day,
  DayInput,
  Empty,
  FileButton,
  formatDay,
  formatMoney,
  Loaded,
  Money,
  NameAndCode,
  Page,
  Panel,
  RowsTable,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { AgeingBands } from '../reports/ageing-bands';

function Account({ account, from }: { account: Statement['accounts'][number]; from: string }): ReactElement {
  const { currency, opening, lines, ageing } = account;
  const columns: Column<StatementLine>[] = [
    { header: 'Document', cell: ({ number, kind }) => <NameAndCode name={number} code={inWords(kind)} /> },
    { header: 'Date', from: 'sm', cell: ({ date }) => <Day date={date} /> },
    { header: 'Due', from: 'md', cell: ({ dueOn }) => dueOn && <Day date={dueOn} /> },
    { header: 'Amount', align: 'end', cell: ({ amount }) => <Money amount={amount} currency={currency} /> },
    {
      header: 'Balance',
      align: 'end',
      from: 'sm',
      cell: ({ balance }) => <Money amount={balance} currency={currency} />,
    },
  ];
  return (
    <Panel flush title={`${currency}: ${formatMoney(opening, currency)} brought forward to ${formatDay(from)}`}>
      {lines.length > 0 && (
        <RowsTable label={`Account in ${currency}`} rows={lines} columns={columns} rowLink={({ page }) => page} />
      )}
      <Box p="4">
        <AgeingBands figures={ageing} currency={currency} />
      </Box>
    </Panel>
  );
}

/** How did this customer's balance come about? */
export function StatementPage(): ReactElement {
  const id = useRecordId();
  const [search, setSearch] = useSearchParams();
  const input = { id, from: search.get('from') ?? undefined, to: search.get('to') ?? undefined };
  const query = useRead(financialReports.statement, input);
  const name = useRead(customers.get, { id }).currentData?.name ?? 'Customer';

  const bound = (field: 'from' | 'to', statement: Statement): ReactElement => (
    <DayInput
      label={inWords(field)}
      value={statement[field]}
      onChange={(date) => setSearch({ ...Object.fromEntries(search), [field]: date }, { replace: true })}
    />
  );

  return (
    <Page
      title="Statement"
      back={{ to: pages.customer(id), label: name }}
      actions={
        <FileButton
          variant="outline"
          operation={financialReports.statementPdf}
          input={input}
          fileName={`Statement ${name}.pdf`}
        >
          PDF
        </FileButton>
      }
    >
      {query.data && (
        <HStack gap="1.5">
          {bound('from', query.data)}
          <Span color="fg.muted">to</Span>
          {bound('to', query.data)}
        </HStack>
      )}
      <Loaded query={query}>
        {({ accounts, from }) =>
          accounts.length > 0 ? (
            accounts.map((account) => <Account key={account.currency} account={account} from={from} />)
          ) : (
            <Panel>
              <Empty icon={CircleCheck} title="Nothing is owed">
                Nothing was invoiced or paid in this period.
              </Empty>
            </Panel>
          )
        }
      </Loaded>
    </Page>
  );
}
