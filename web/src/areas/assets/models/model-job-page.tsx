import { inWords, type JobOffer, type ModelJob, modelJobs, type Output, pages } from '@fairlead/contracts';
import {
  type Column,
  DialogButton,
  Facts,
  Form,
  formatQuantity,
  FormButtons,
  LinkButton,
  Loaded,
  NameAndCode,
  NoRows,
  notify,
  Page,
  Panel,
  Quantity,
  type QueryResult,
  RowsTable,
  Status,
  Subline,
  TickListField,
  type Tone,
  useOperationForm,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { RecordHistory } from '../../../shared/records/record-history';
import { intervalInWords } from './job-interval';
import { MODELS_PATH } from './model-kind';

type Preview = Output<typeof modelJobs.preview>;

const OUTCOMES: Record<JobOffer['outcome'], [Tone, string]> = {
  add: ['moving', 'Lacks it'],
  change: ['waiting', 'Differs'],
  same: ['good', 'Up to date'],
  blocked: ['bad', "Can't take it"],
};

function changesInWords({ changes, obstacle, outcome }: JobOffer): string[] {
  if (obstacle) return [obstacle];
  if (outcome === 'add') return ['It gets a new schedule, counted from today.'];
  return changes.map(({ subject, from, to }) => `${subject}: ${from ?? 'none'} → ${to ?? 'none'}`);
}

const columns: Column<JobOffer>[] = [
  { header: 'Asset', cell: ({ assetName, assetCode }) => <NameAndCode name={assetName} code={assetCode} /> },
  {
    header: 'Its schedule',
    cell: (offer) => (
      <>
        <Status tone={OUTCOMES[offer.outcome][0]}>{OUTCOMES[offer.outcome][1]}</Status>
        {changesInWords(offer).map((words) => (
          <Subline key={words}>{words}</Subline>
        ))}
      </>
    ),
  },
];

function toChange({ items }: Preview): JobOffer[] {
  return items.filter(({ outcome }) => outcome === 'add' || outcome === 'change');
}

function ApplyForm({ id, preview, onDone }: { id: string; preview: Preview; onDone: () => void }): ReactElement {
  const offers = toChange(preview);
  const options = offers.map((offer) => ({
    value: offer.id,
    label: offer.assetName,
    detail: changesInWords(offer).join('. '),
  }));
  const form = useOperationForm({
    operation: modelJobs.apply,
    record: { id, version: preview.version },
    // A colleague's change of the job changes the second, and so stops the next press.
    values: { assetIds: offers.map((offer) => offer.id), previewed: JSON.stringify(options) },
    onDone: ({ added, changed }) => {
      notify(`${added} added, ${changed} changed`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <TickListField name="assetIds" label="Assets" hint="Leave out one that should keep its own." options={options} />
      <FormButtons submit="Apply" />
    </Form>
  );
}

function JobBody({ job, preview }: { job: ModelJob; preview: QueryResult<Preview> }): ReactElement {
  const { id, kind, mode, estimatedHours, description, checklist, parts } = job;
  return (
    <WithAside aside={<RecordHistory id={id} />}>
      <Panel>
        <Facts
          facts={{
            Every: intervalInWords(job),
            Kind: inWords(kind),
            Counted: inWords(mode),
            Estimate: estimatedHours && <Quantity value={estimatedHours} unit="h" />,
          }}
          notes={{
            Instructions: description,
            Checklist: checklist.map(({ text }) => text).join('\n'),
            Parts: parts
              .map(({ quantity, unitCode, itemName }) => `${formatQuantity(quantity)} ${unitCode} ${itemName}`)
              .join('\n'),
          }}
        />
      </Panel>
      <Panel flush title="Assets of this model">
        <Loaded query={preview}>
          {({ items, more }) => (
            <>
              {items.length === 0 ? (
                <NoRows>No asset names this model yet.</NoRows>
              ) : (
                <RowsTable
                  label="Assets of this model"
                  rows={items}
                  columns={columns}
                  rowLink={(offer) => (offer.scheduleId ? pages.pmSchedule(offer.scheduleId) : pages.asset(offer.id))}
                />
              )}
              {more && <NoRows>There are more. They come up once these have the job.</NoRows>}
            </>
          )}
        </Loaded>
      </Panel>
    </WithAside>
  );
}

/** Which assets have this job as it stands, and what would change on the others? */
export function ModelJobPage(): ReactElement {
  const id = useRecordId();
  const navigate = useNavigate();
  const query = useRead(modelJobs.get, { id });
  const preview = useRead(modelJobs.preview, { id });
  const [job, offers] = [query.currentData, preview.currentData];
  const model = job ? pages.equipmentModel(job.modelId) : MODELS_PATH;
  const actions = job && (
    <>
      {job.actions.includes('edit') && (
        <>
          <VerbButton
            operation={modelJobs.remove}
            record={job}
            variant="ghost"
            label="Remove"
            done={`${job.title} removed`}
            confirm={{ title: `Remove ${job.title}?`, consequence: 'The schedules that assets have from it stay.' }}
            onDone={() => navigate(model)}
          />
          <LinkButton variant="outline" to={`${pages.modelJob(id)}/edit`}>
            Edit
          </LinkButton>
        </>
      )}
      {offers && (
        <DialogButton
          size="sm"
          variant="solid"
          label="Apply to assets"
          title={`Apply ${job.title}`}
          offered={job.actions.includes('apply') && toChange(offers).length > 0}
        >
          {(close) => <ApplyForm id={id} preview={offers} onDone={close} />}
        </DialogButton>
      )}
    </>
  );
  return (
    <Page
      title={job?.title ?? 'Standard job'}
      back={{ to: model, label: job?.modelName ?? 'Equipment models' }}
      actions={actions}
    >
      <Loaded query={query}>{(loaded) => <JobBody job={loaded} preview={preview} />}</Loaded>
    </Page>
  );
}
