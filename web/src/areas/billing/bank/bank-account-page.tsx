import { Button } from '@chakra-ui/react';
import {
  type BankAccount,
  bankAccounts,
  type BankRule,
  type BankStatement,
  bankStatements,
  bankTransactions,
  type BookLine,
  isLimited,
  MAX_PAGE_SIZE,
  type Reconciliation,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  Callout,
  type Column,
  DayInput,
  formatDay,
  formatMoney,
  formatQuantity,
  Loaded,
  Money,
  NameAndCode,
  NoRows,
  notifyOfFailure,
  notifyOfProblem,
  Page,
  Panel,
  RowsTable,
  SheetButton,
  Status,
  Sums,
  useProfile,
  useRead,
  useRecordId,
  useToday,
  VerbButton,
  WithAside,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { paths } from '../../../shared/billing/paths';
import { MasterForm } from '../../../shared/masters/master-form';
import { ActiveStatus } from '../../../shared/masters/master-register';
import { Timeline } from '../../../shared/records/timeline';
import { useBankKind } from './bank-accounts-page';
import { LinesTable } from './lines-table';
import { StatementImport } from './statement-import';

function ReconciliationPanel({ id }: { id: string }): ReactElement {
  const today = useToday();
  const [asOf, setAsOf] = useState(today);
  const query = useRead(bankStatements.reconciliation, { id, asOf });

  function show(standing: Reconciliation): ReactElement {
    const { currency, books, bank, notInBooks, notAtBank, notAtBankLines, notAtBankCount, gaps } = standing;
    const money = (amount: string): ReactElement => <Money amount={amount} currency={currency} />;
    const differences = {
      'Bank lines not in the books': notInBooks,
      'Not yet at the bank': plain(decimal(notAtBank).negated()),
      'Opening balance differs': standing.openingDifference,
      ...Object.fromEntries(
        gaps.map(({ from, to, amount }) => [`Missing, ${formatDay(from)} to ${formatDay(to)}`, amount]),
      ),
      Unexplained: standing.unexplained,
    };
    const shown = Object.entries(differences).filter(([, amount]) => Number(amount) !== 0);
    const columns: Column<BookLine>[] = [
      {
        header: 'Not yet at the bank',
        cell: ({ number, name, date }) => (
          <NameAndCode name={number} code={[name, formatDay(date)].filter(Boolean).join(', ')} />
        ),
      },
      { header: 'Amount', align: 'end', cell: ({ amount }) => money(amount) },
    ];
    return (
      <>
        <Sums
          wide
          sums={{
            'In the books': money(books),
            ...Object.fromEntries(shown.map(([label, amount]) => [label, money(amount)])),
            'At the bank': bank ? money(bank) : 'Not known yet',
          }}
        />
        {notAtBankCount > 0 && (
          <RowsTable
            label="Not yet at the bank"
            rows={notAtBankLines}
            columns={columns}
            rowLink={({ page }) => page}
            maxHeight="80"
          />
        )}
        {notAtBankCount > notAtBankLines.length && (
          <NoRows>{`These are the latest ${notAtBankLines.length} of ${formatQuantity(notAtBankCount)}.`}</NoRows>
        )}
      </>
    );
  }
  return (
    <Panel
      flush
      title="Reconciliation"
      action={<DayInput label="As of" value={asOf} onChange={setAsOf} onClear={() => setAsOf(today)} />}
    >
      <Loaded query={query}>{show}</Loaded>
    </Panel>
  );
}

function StatementsPanel({ bank }: { bank: BankAccount }): ReactNode {
  const [limit, setLimit] = useState(6);
  const found = useRead(bankStatements.list, { id: bank.id, limit }).data;
  if (!found || found.total === 0) return null;
  const money = (amount: string | null): ReactNode => amount && <Money amount={amount} currency={bank.currency} />;
  const columns: Column<BankStatement>[] = [
    {
      header: 'Statement',
      cell: ({ from, to, fileName, gap }) => (
        <>
          <NameAndCode name={from === to ? formatDay(to) : `${formatDay(from)} to ${formatDay(to)}`} code={fileName} />{' '}
          {gap && <Status tone="bad">{`Gap of ${formatMoney(gap, bank.currency)} before it`}</Status>}
        </>
      ),
    },
    { header: 'Lines', align: 'end', from: 'sm', cell: ({ lineCount }) => formatQuantity(lineCount) },
    { header: 'Opening', align: 'end', from: 'sm', cell: ({ opening }) => money(opening) },
    { header: 'Closing', align: 'end', cell: ({ closing }) => money(closing) },
  ];
  const takeBack = bank.actions.includes('edit') && (
    <VerbButton
      operation={bankStatements.takeBack}
      record={bank}
      size="xs"
      variant="ghost"
      label="Take back the last file"
      done={({ removed }) => `${formatQuantity(removed)} lines removed`}
      confirm={{
        title: 'Take back the last file?',
        consequence: 'Its statements and lines are removed. It can be imported again.',
      }}
    />
  );
  return (
    <Panel flush title="Statements" action={takeBack}>
      <RowsTable label="Statements" rows={found.items} columns={columns} />
      {found.nextCursor && limit < MAX_PAGE_SIZE && (
        <Button m="2" size="xs" variant="ghost" onClick={() => setLimit(MAX_PAGE_SIZE)}>
          Show earlier ones
        </Button>
      )}
    </Panel>
  );
}

function RulesPanel({ bank: { id, rules, actions } }: { bank: BankAccount }): ReactNode {
  const forget = (ruleId: string): void => void write(bankStatements.forgetRule, { id, ruleId }).catch(notifyOfProblem);
  const columns: Column<BankRule>[] = [
    { header: 'Lines with', cell: ({ text }) => text },
    { header: 'Go to', cell: ({ accountName }) => accountName },
    {
      header: 'Rule',
      align: 'end',
      cell: (rule) =>
        actions.includes('edit') && (
          <Button size="xs" variant="ghost" onClick={({ detail }) => detail <= 1 && forget(rule.id)}>
            Forget
          </Button>
        ),
    },
  ];
  return (
    rules.length > 0 && (
      <Panel flush title="Rules">
        <RowsTable label="Rules" rows={rules} columns={columns} />
      </Panel>
    )
  );
}

function Actions({ bank }: { bank: BankAccount }): ReactElement {
  const kind = useBankKind();
  return (
    <>
      <SheetButton label="Edit" title={bank.name}>
        {(close) => <MasterForm kind={kind} row={bank} onDone={close} />}
      </SheetButton>
      <VerbButton
        operation={bankTransactions.confirmSure}
        record={bank}
        variant="solid"
        label="Confirm all that are sure"
        done={({ matched, more }) => `${formatQuantity(matched)} matched${more ? '. Press again for the rest' : ''}`}
        onDone={({ refused: [first, ...others] }) =>
          first && notifyOfFailure(`${others.length + 1} could not be posted`, first.detail)
        }
      />
    </>
  );
}

/** What is each line of the statement, and do the books agree with the bank? */
export function BankAccountPage(): ReactElement {
  const query = useRead(bankAccounts.get, { id: useRecordId() });
  const bank = query.currentData;
  const isCompanyWide = !isLimited(useProfile());
  const mayWrite = isCompanyWide && bank?.actions.includes('edit');
  return (
    <Page
      title={bank?.name ?? 'Bank account'}
      summary={bank && [bank.number, bank.currency].filter(Boolean).join(' · ')}
      status={bank && !bank.active && <ActiveStatus active={false} />}
      back={{ to: paths.bankAccounts, label: 'Bank' }}
      actions={bank && mayWrite && <Actions bank={bank} />}
    >
      <Loaded query={query}>
        {(loaded) =>
          isCompanyWide ? (
            <WithAside
              aside={
                <>
                  {mayWrite && loaded.active && <StatementImport id={loaded.id} />}
                  <ReconciliationPanel id={loaded.id} />
                  <Timeline id={loaded.id} />
                </>
              }
            >
              <LinesTable bankAccountId={loaded.id} />
              <StatementsPanel bank={loaded} />
              <RulesPanel bank={loaded} />
            </WithAside>
          ) : (
            <Callout status="info">Its statements are for those who work across the whole company.</Callout>
          )
        }
      </Loaded>
    </Page>
  );
}
