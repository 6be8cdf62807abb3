import { Text } from '@chakra-ui/react';
import {
  inWords,
  isLimited,
  journal,
  type JournalExport,
  type JournalLine,
  ledgerAccounts,
  pages,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  type Column,
  DataTable,
  DateField,
  Day,
  DialogButton,
  download,
  Empty,
  FileButton,
  Form,
  formatQuantity,
  FormButtons,
  ListBar,
  ListPreview,
  Money,
  NameAndCode,
  notify,
  NoWrap,
  Page,
  RecordLink,
  SelectFilter,
  Status,
  useList,
  useMay,
  useOperationForm,
  useProfile,
  useToday,
  type View,
} from '@fairlead/web-kit';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../../../shared/billing/paths';
import { PeriodFilter } from '../../../shared/reports/period-filter';
import { FilterChip } from '../../../shared/reports/record-filters';
import { SaveReportButton } from '../../../shared/reports/save-report-button';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'To export', filters: { exported: 'false' } },
];

const accounts = Object.entries(ledgerAccounts).map(([value, { name }]) => ({ value, label: name }));

const columns: Column<JournalLine>[] = [
  { header: 'Date', sort: 'date', from: 'md', cell: ({ date }) => <Day date={date} /> },
  {
    header: 'Document',
    from: 'sm',
    cell: ({ documentNumber, documentPage, kind }) => (
      <RecordLink quiet to={documentPage}>
        <NameAndCode name={<NoWrap>{documentNumber}</NoWrap>} code={inWords(kind)} />
      </RecordLink>
    ),
  },
  { header: 'Account', cell: ({ accountName, accountCode }) => <NameAndCode name={accountName} code={accountCode} /> },
  {
    header: 'For',
    from: 'lg',
    cell: ({ assetName, vesselName, workOrderNumber, jobNumber }) => (
      <NameAndCode
        name={assetName ?? vesselName ?? ''}
        code={[workOrderNumber, jobNumber].filter(Boolean).join(', ')}
      />
    ),
  },
  { header: 'Export', from: 'xl', cell: ({ exportId }) => exportId && <Status tone="good">Exported</Status> },
  { header: 'Debit', align: 'end', cell: ({ debit }) => Number(debit) > 0 && <Money amount={debit} /> },
  { header: 'Credit', align: 'end', cell: ({ credit }) => Number(credit) > 0 && <Money amount={credit} /> },
];

const exportColumns: Column<JournalExport>[] = [
  { header: 'Export', cell: ({ number }) => <NoWrap>{number}</NoWrap> },
  { header: 'Through', from: 'sm', cell: ({ through }) => <Day date={through} /> },
  { header: 'By', from: 'md', cell: ({ exportedBy }) => exportedBy.name },
  { header: 'Lines', align: 'end', cell: ({ lineCount }) => formatQuantity(lineCount) },
  {
    header: 'File',
    align: 'end',
    cell: ({ id, number }) => (
      <FileButton
        size="xs"
        operation={journal.lines}
        input={{ exportId: id, format: 'csv' }}
        fileName={`${number}.csv`}
      >
        CSV
      </FileButton>
    ),
  },
];

function ExportForm({ onDone }: { onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: journal.export,
    posts: { page: pages.journalExport },
    values: { through: useToday() },
    onDone: async ({ id, number, lineCount }) => {
      notify(`${number} holds ${formatQuantity(lineCount)} lines`);
      await download(journal.lines, { exportId: id, format: 'csv' }, `${number}.csv`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">
        The lines are marked, so that no later export repeats them. The file can be downloaded again.
      </Text>
      <DateField name="through" label="Up to and including" />
      <FormButtons submit="Export and mark" />
    </Form>
  );
}

/** What has the accounting system not had yet? */
export function JournalPage(): ReactElement {
  const list = useList(journal.lines);
  const may = useMay();
  const isCompanyWide = !isLimited(useProfile());
  const totals = list.query.data?.totals;
  const { taxRate, taxedOn, purchaseOrderId, spendOnly } = list.filters;
  return (
    <Page
      title="Journal"
      actions={
        <>
          <SaveReportButton report={list} />
          <DialogButton
            label="Export new entries"
            title="Export to the accounting system"
            size="sm"
            variant="solid"
            offered={may('finance.write') && isCompanyWide}
          >
            {(close) => <ExportForm onDone={close} />}
          </DialogButton>
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or name">
        <SelectFilter list={list} name="account" noun="account" options={accounts} />
        <PeriodFilter report={list} />
        {purchaseOrderId && (
          <FilterChip label="Only" name="One order" onClear={() => list.set({ purchaseOrderId: undefined })} />
        )}
        {spendOnly && <FilterChip label="Only" name="Spend" onClear={() => list.set({ spendOnly: undefined })} />}
        {taxRate && (
          <FilterChip
            label={taxedOn ? `Tax on ${taxedOn}` : 'Tax'}
            name={`${formatQuantity(taxRate)}%`}
            onClear={() => list.set({ taxRate: undefined, taxedOn: undefined })}
          />
        )}
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        totals={
          totals && (
            <strong>
              Debit <Money amount={totals.debit} /> · Credit <Money amount={totals.credit} />
              {spendOnly && (
                <>
                  {' '}
                  · Booked <Money amount={plain(decimal(totals.debit).minus(totals.credit))} />
                </>
              )}
            </strong>
          )
        }
        empty={
          <Empty icon={BookOpen} title="No entries yet">
            Invoices, bills, payments, stock postings and costs are entered here by themselves.
          </Empty>
        }
      />
      {isCompanyWide && (
        <ListPreview
          title="Latest exports"
          list={journal.exports}
          filters={{}}
          all={`${paths.journal}/exports`}
          columns={exportColumns}
          rowLink={({ id }) => pages.journalExport(id)}
          none="Nothing has been exported yet."
        />
      )}
    </Page>
  );
}

export function JournalExportsPage(): ReactElement {
  const list = useList(journal.exports);
  return (
    <Page title="Journal exports" back={{ to: paths.journal, label: 'Journal' }}>
      <DataTable
        list={list}
        columns={exportColumns}
        rowLink={({ id }) => pages.journalExport(id)}
        empty={<Empty icon={BookOpen} title="Nothing has been exported yet" />}
      />
    </Page>
  );
}
