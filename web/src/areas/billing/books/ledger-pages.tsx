import { chartAccounts, inWords, type LedgerLine, MAX_PAGE_SIZE, statements, type TrialRow } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  Facts,
  formatDay,
  Money,
  NameAndCode,
  Panel,
  PickerFilter,
  type PickerSource,
  useList,
} from '@fairlead/web-kit';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { accountChoice } from '../../../shared/billing/account-fields';
import { pickers, type RecordPicker } from '../../../shared/reports/record-filters';
import { ReportPage } from '../../../shared/reports/report-page';
import { CompareFilter, LedgerFigure, ledgerPath, StatementTabs } from './statement-parts';

const { trialBalance, generalLedger } = statements;

const nothingYet = <Empty icon={BookOpen} title="Nothing is booked yet" />;

/** What stands on each account, and do the debits equal the credits? */
export function TrialBalancePage(): ReactElement {
  const list = useList(trialBalance, { limit: MAX_PAGE_SIZE });
  const { dates = {}, comparedDates, totals } = list.query.data ?? {};
  const figure = (
    header: string,
    field: 'opening' | 'debit' | 'credit' | 'closing' | 'compared',
    from?: 'sm' | 'md',
  ): Column<TrialRow> => ({
    header,
    from,
    align: 'end',
    cell: (row) =>
      Number(row[field]) !== 0 && (
        <LedgerFigure
          amount={row[field] ?? '0'}
          filters={{ accountId: row.id, ...(field === 'compared' ? comparedDates : dates) }}
        />
      ),
  });
  const columns: Column<TrialRow>[] = [
    { header: 'Account', sort: 'code', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
    figure('Opening', 'opening', 'md'),
    figure('Debit', 'debit', 'sm'),
    figure('Credit', 'credit', 'sm'),
    figure('Closing', 'closing'),
    ...(comparedDates?.to ? [figure(formatDay(comparedDates.to), 'compared')] : []),
  ];

  return (
    <ReportPage
      report={list}
      tabs={<StatementTabs current={trialBalance} />}
      usualPeriod="Financial year to date"
      filters={<CompareFilter list={list} dates={comparedDates} />}
      method="A balance with a minus is a credit. Income and expenses open each financial year at nothing."
    >
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => ledgerPath({ accountId: id, ...dates })}
        empty={nothingYet}
        totals={
          totals && (
            <strong>
              Debit <Money amount={totals.debit} /> · Credit <Money amount={totals.credit} />
            </strong>
          )
        }
      />
    </ReportPage>
  );
}

const anyAccount: PickerSource = { list: chartAccounts.list, toChoice: accountChoice };

const accountPicker: RecordPicker = {
  filter: 'accountId',
  choices: chartAccounts.list,
  Control: (props) => <PickerFilter {...props} name="accountId" noun="account" source={anyAccount} />,
};

const ledgerColumns: Column<LedgerLine>[] = [
  {
    header: 'Document',
    cell: ({ documentNumber, kind }) => <NameAndCode name={documentNumber} code={inWords(kind)} />,
  },
  { header: 'Date', sort: 'date', from: 'sm', cell: ({ date }) => <Day date={date} /> },
  { header: 'Account', from: 'lg', cell: ({ accountName }) => accountName },
  {
    header: 'For',
    from: 'md',
    cell: ({ description, partyName, vesselName, jobNumber }) => (
      <NameAndCode
        name={[partyName, description].filter(Boolean).join(', ')}
        code={[vesselName, jobNumber].filter(Boolean).join(', ')}
      />
    ),
  },
  { header: 'Debit', align: 'end', cell: ({ debit }) => Number(debit) > 0 && <Money amount={debit} /> },
  { header: 'Credit', align: 'end', cell: ({ credit }) => Number(credit) > 0 && <Money amount={credit} /> },
  { header: 'Balance', align: 'end', from: 'md', cell: ({ balance }) => <Money amount={balance} /> },
];

/** Which lines make up this figure? */
export function GeneralLedgerPage(): ReactElement {
  const list = useList(generalLedger);
  const totals = list.query.currentData?.totals;
  return (
    <ReportPage
      report={list}
      tabs={<StatementTabs current={generalLedger} />}
      pickers={[accountPicker, pickers.vessel]}
      method="A balance with a minus is a credit. Retained earnings open with the results of earlier financial years."
    >
      {totals && (
        <Panel>
          <Facts
            facts={Object.fromEntries(
              Object.entries(totals).map(([name, amount]) => [inWords(name), <Money amount={amount} />]),
            )}
          />
        </Panel>
      )}
      <DataTable list={list} columns={ledgerColumns} rowLink={({ documentPage }) => documentPage} empty={nothingYet} />
    </ReportPage>
  );
}
