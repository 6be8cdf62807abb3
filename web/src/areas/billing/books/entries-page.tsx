import { Wrap } from '@chakra-ui/react';
import {
  isLimited,
  journalEntries,
  type JournalEntry,
  type JournalEntryRow,
  openingBalanceImport,
  pages,
} from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  Facts,
  formatDay,
  formatMoney,
  ImportButton,
  linkTo,
  ListBar,
  Loaded,
  Money,
  NameAndCode,
  NewButton,
  NumberCell,
  Page,
  Panel,
  RecordLink,
  RowsTable,
  Status,
  Subline,
  useList,
  useProfile,
  useRead,
  useRecordId,
  VerbButton,
  type View,
  WithAside,
} from '@fairlead/web-kit';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../../shared/records/record-history';

const PATH = '/dashboard/billing/entries';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'By hand', filters: { origin: 'hand' } },
  { label: 'Repeating', filters: { repeating: 'true' } },
];

function EntryStatus({ entry: { status, nextOn, reversesOn } }: { entry: JournalEntryRow }): ReactElement {
  if (status === 'reversed') return <Status tone="neutral">Reversed</Status>;
  if (nextOn) return <Status tone="moving">{`Again on ${formatDay(nextOn)}`}</Status>;
  return <Status tone="good">{reversesOn ? `Turns back on ${formatDay(reversesOn)}` : 'Posted'}</Status>;
}

const columns: Column<JournalEntryRow>[] = [
  {
    header: 'Entry',
    sort: 'number',
    cell: ({ number, description }) => <NumberCell number={number} about={description} />,
  },
  { header: 'Date', sort: 'date', from: 'md', cell: ({ date }) => <Day date={date} /> },
  { header: 'Description', from: 'sm', cell: ({ description }) => description },
  { header: 'Status', from: 'md', cell: (entry) => <EntryStatus entry={entry} /> },
  { header: 'Total', align: 'end', cell: ({ total }) => <Money amount={total} /> },
];

/** What was booked that no invoice, bill or stock document made? */
export function EntriesPage(): ReactElement {
  const list = useList(journalEntries.list);
  const add = !isLimited(useProfile()) && (
    <NewButton needs="journal-entry.post" to={pages.journalEntry('new')}>
      New entry
    </NewButton>
  );
  return (
    <Page
      title="Journal entries"
      actions={
        <>
          {add && <ImportButton kind={openingBalanceImport} label="Import opening balances" />}
          {add}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or description" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.journalEntry(id)}
        empty={
          <Empty icon={BookOpen} title="No entries yet" action={add}>
            Wages, loans and accruals are entered here. Invoices, bills, payments and stock book themselves.
          </Empty>
        }
      />
    </Page>
  );
}

const lineColumns: Column<JournalEntry['lines'][number]>[] = [
  {
    header: 'Account',
    cell: ({ accountId, accountCode, accountName, description, currency, foreignAmount }) => (
      <>
        <RecordLink quiet to={pages.ledgerAccount(accountId)}>
          <NameAndCode name={accountName} code={accountCode} />
        </RecordLink>
        <Subline>
          {[description, currency && foreignAmount && formatMoney(foreignAmount, currency)].filter(Boolean).join(', ')}
        </Subline>
      </>
    ),
  },
  {
    header: 'For',
    from: 'md',
    cell: (line) => (
      <Wrap columnGap="3" rowGap="0">
        {linkTo(pages.asset, line.assetId, line.assetName)}
        {linkTo(pages.job, line.jobId, line.jobNumber)}
        {linkTo(pages.division, line.divisionId, line.divisionName)}
      </Wrap>
    ),
  },
  { header: 'Debit', align: 'end', cell: ({ debit }) => Number(debit) > 0 && <Money amount={debit} /> },
  { header: 'Credit', align: 'end', cell: ({ credit }) => Number(credit) > 0 && <Money amount={credit} /> },
];

function Actions({ entry }: { entry: JournalEntry }): ReactElement {
  const { id, number, actions } = entry;
  return (
    <>
      {actions.includes('reverse') && (
        <VerbButton
          operation={journalEntries.reverse}
          record={entry}
          variant="ghost"
          label="Reverse"
          done={`${number} reversed`}
          confirm={{
            title: `Reverse ${number}?`,
            consequence:
              'It is undone on its own day, or on the first open day if that is locked. Repeats that are posted stay.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('stop') && (
        <VerbButton
          operation={journalEntries.stop}
          record={entry}
          label="Stop repeating"
          done={`${number} is not posted again`}
        />
      )}
      <NewButton needs="journal-entry.post" variant="outline" to={`${pages.journalEntry('new')}?copy=${id}`}>
        Copy
      </NewButton>
    </>
  );
}

export function EntryPage(): ReactElement {
  const query = useRead(journalEntries.get, { id: useRecordId() });
  const entry = query.currentData;
  return (
    <Page
      title={entry?.number ?? 'Journal entry'}
      summary={entry?.description}
      back={{ to: PATH, label: 'Journal entries' }}
      status={entry && <EntryStatus entry={entry} />}
      actions={entry && <Actions entry={entry} />}
    >
      <Loaded query={query}>
        {({ id, date, total, repeatEvery, repeatUntil, repeatOf, reason, lines }) => (
          <WithAside aside={<RecordHistory id={id} />}>
            <Panel>
              <Facts
                notes={{ 'Why it was reversed': reason }}
                facts={{
                  Date: <Day date={date} />,
                  Total: <Money amount={total} />,
                  Repeats:
                    repeatEvery && `Each ${repeatEvery}${repeatUntil ? `, until ${formatDay(repeatUntil)}` : ''}`,
                  'Repeat of': repeatOf && linkTo(pages.journalEntry, repeatOf.id, repeatOf.number),
                }}
              />
            </Panel>
            <Panel flush>
              <RowsTable label="Lines" rows={lines} columns={lineColumns} />
            </Panel>
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
