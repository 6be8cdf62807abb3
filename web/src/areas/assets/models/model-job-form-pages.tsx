import { Stack } from '@chakra-ui/react';
import { type ModelJob, modelJobs, pages } from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  LineGrid,
  Loaded,
  NoRows,
  NoteField,
  Page,
  Panel,
  SelectField,
  TextField,
  textsOf,
  useOperationForm,
  useRead,
  useRecordId,
  wholeNumber,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { itemColumns } from '../../../shared/inventory/item-lines';
import {
  ChecklistLines,
  editingParts,
  jobRows,
  MODES,
  partLine,
  PERIODS,
  typedStep,
  withFilledLines,
} from '../schedules/job-fields';
import { MODELS_PATH } from './model-kind';

function ModelJobForm({ job, modelId }: { job?: ModelJob; modelId: string }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: job ? modelJobs.update : modelJobs.create,
    posts: job ? undefined : { page: pages.modelJob, change: modelJobs.update },
    record: job,
    values: {
      ...textsOf(job, ['title', 'description', 'meterInterval', 'estimatedHours']),
      modelId,
      kind: job?.kind ?? 'preventive',
      mode: job?.mode ?? 'fixed',
      meterUnit: job?.meterUnit ?? 'h',
      every: { count: String(job?.every?.count ?? ''), unit: job?.every?.unit ?? 'month' },
      checklist: job?.checklist.map(typedStep) ?? [],
      parts: job?.parts.map(partLine) ?? [],
    },
    rows: jobRows,
    toInput: ({ every, ...values }) => ({
      ...withFilledLines(values),
      every: every.count.trim() ? { count: wholeNumber(every.count), unit: every.unit } : null,
    }),
    onDone: ({ id }) => navigate(pages.modelJob(id), { replace: true }),
  });
  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            <TextField name="title" label="Title" placeholder="500 h service" />
            <SelectField name="kind" label="Kind" options={wordOptions(['preventive', 'inspection'])} />
            <SelectField name="mode" label="Counted" options={MODES} />
            <DecimalField name="estimatedHours" label="Estimated hours" />
          </FieldRow>
          <FieldRow>
            <DecimalField name="meterInterval" label="Meter interval" />
            <TextField name="meterUnit" label="In the unit" />
            <DecimalField name="every.count" label="Every" hint="With both, whichever comes first." />
            <SelectField name="every.unit" label="Period" options={PERIODS} />
          </FieldRow>
          <NoteField name="description" label="Instructions" />
        </Stack>
      </Panel>
      <ChecklistLines />
      <Panel flush title="Parts">
        <LineGrid name="parts" noun="part" columns={itemColumns()} editing={editingParts} />
      </Panel>
      <FormButtons submit="Save and preview" />
    </Form>
  );
}

export function NewModelJobPage(): ReactElement {
  const modelId = useSearchParams()[0].get('modelId');
  return (
    <Page
      title="New standard job"
      back={{ to: modelId ? pages.equipmentModel(modelId) : MODELS_PATH, label: 'Back to the model' }}
    >
      {modelId ? <ModelJobForm modelId={modelId} /> : <NoRows>Open an equipment model, and add the job there.</NoRows>}
    </Page>
  );
}

export function EditModelJobPage(): ReactElement {
  const id = useRecordId();
  return (
    <Page title="Edit standard job" back={{ to: pages.modelJob(id), label: 'Back to the job' }}>
      <Loaded query={useRead(modelJobs.get, { id })}>
        {(job) => <ModelJobForm job={job} modelId={job.modelId} />}
      </Loaded>
    </Page>
  );
}
