import { HStack, Span, Text } from '@chakra-ui/react';
import {
  formatNames,
  MAX_SAVED_REPORTS,
  type RelativePeriod,
  relativePeriods,
  type SavedReport,
  savedReports,
} from '@fairlead/contracts';
import {
  type Column,
  DialogButton,
  Failed,
  Form,
  FormButtons,
  Moment,
  Muted,
  NameAndCode,
  Panel,
  RecordLink,
  RowsTable,
  Status,
  useOperationForm,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { MAILED_EVERY, SavedFields, savedInput, savedValues } from '../../../shared/reports/schedule-fields';

function EditForm({ saved, onDone }: { saved: SavedReport; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: savedReports.update,
    record: saved,
    values: savedValues(saved),
    toInput: savedInput,
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <SavedFields filters={saved.filters} />
      <FormButtons submit="Save">
        <VerbButton
          operation={savedReports.remove}
          record={saved}
          variant="ghost"
          label="Delete"
          done={`${saved.name} is deleted`}
        />
      </FormButtons>
    </Form>
  );
}

function Mailing({ saved: { schedule, stoppedFor } }: { saved: SavedReport }): ReactElement {
  if (schedule) return <NameAndCode name={MAILED_EVERY[schedule.every]} code={formatNames[schedule.format]} />;
  if (!stoppedFor) return <Muted>Not mailed</Muted>;
  return (
    <HStack wrap="wrap" gap="1.5">
      <Status tone="bad">Stopped</Status>
      <Text fontSize="xs" color="fg.muted">
        {stoppedFor}
      </Text>
    </HStack>
  );
}

function subjectOf({ reportTitle, filters: { period } }: SavedReport): string {
  return period ? `${reportTitle}, ${relativePeriods[period as RelativePeriod].toLowerCase()}` : reportTitle;
}

const columns: Column<SavedReport>[] = [
  {
    header: 'Name',
    cell: (saved) => (
      <RecordLink quiet to={saved.page}>
        <NameAndCode name={<Span fontWeight="medium">{saved.name}</Span>} code={subjectOf(saved)} />
      </RecordLink>
    ),
  },
  { header: 'Mailed', cell: (saved) => <Mailing saved={saved} /> },
  { header: 'Next mail', from: 'md', cell: ({ nextMailAt }) => nextMailAt && <Moment at={nextMailAt} /> },
  { header: 'Last mail', from: 'xl', cell: ({ lastMailedAt }) => lastMailedAt && <Moment at={lastMailedAt} /> },
  {
    header: 'Change',
    align: 'end',
    cell: (saved) => (
      <DialogButton label="Edit" title={saved.name}>
        {(close) => <EditForm saved={saved} onDone={close} />}
      </DialogButton>
    ),
  },
];

export function SavedReportsPanel(): ReactNode {
  const { data, problem, retry } = useRead(savedReports.list, { limit: MAX_SAVED_REPORTS });
  if (!problem && !data?.total) return null;
  return (
    <Panel flush title="Saved by you">
      {problem ? (
        <Failed problem={problem} retry={retry} />
      ) : (
        <RowsTable label="Saved reports" rows={data?.items ?? []} columns={columns} />
      )}
    </Panel>
  );
}
