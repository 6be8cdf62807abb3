import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { MAX_SAVED_REPORTS, type ReportDescription, type SavedReport, savedReports } from '@fairlead/contracts';
import {
  DialogButton,
  Form,
  FormButtons,
  notify,
  notifyOfProblem,
  useOperationForm,
  useRead,
  write,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import type { ReportList } from './breakdown';
import { SavedFields, savedInput, savedValues } from './schedule-fields';

interface SavingProps extends Pick<SavedReport, 'filters'> {
  report: ReportDescription;
  onDone: () => void;
}

function SaveForm({ report, filters, onDone }: SavingProps): ReactElement {
  const form = useOperationForm({
    operation: savedReports.create,
    values: savedValues({ name: report.title, schedule: null }),
    toInput: (values) => ({ ...savedInput(values), report: report.name, filters }),
    onDone: ({ name }) => {
      notify(`${name} is saved`, 'It is at the top of Reports.');
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <SavedFields filters={filters} />
      <FormButtons submit="Save report" />
    </Form>
  );
}

function Replacing({ report, filters, onDone }: SavingProps): ReactNode {
  const all = useRead(savedReports.list, { limit: MAX_SAVED_REPORTS }).data?.items ?? [];
  const earlier = all.filter((saved) => saved.report === report.name);

  async function replace({ id, version, name }: SavedReport): Promise<void> {
    await write(savedReports.update, { id, version, filters });
    notify(`${name} now has these filters`);
    onDone();
  }

  return (
    earlier.length > 0 && (
      <Stack gap="2" pt="4" borderTopWidth="1px">
        <Text color="fg.muted">Or replace the filters of one that you saved before:</Text>
        <Flex gap="2" wrap="wrap">
          {earlier.map((saved) => (
            <Button
              key={saved.id}
              size="xs"
              variant="outline"
              onClick={() => void replace(saved).catch(notifyOfProblem)}
            >
              {saved.name}
            </Button>
          ))}
        </Flex>
      </Stack>
    )
  );
}

export function SaveReportButton({ report: { operation, filters, sort } }: { report: ReportList }): ReactElement {
  const saving = { report: operation.report, filters: { ...(filters as Record<string, string>), sort } };
  return (
    <DialogButton label="Save or schedule" title="Save these filters" size="sm">
      {(close) => (
        <>
          <SaveForm {...saving} onDone={close} />
          <Replacing {...saving} onDone={close} />
        </>
      )}
    </DialogButton>
  );
}
