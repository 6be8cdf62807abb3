import { List } from '@chakra-ui/react';
import { type Job, type JobReadiness, jobs, pages } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Form,
  FormButtons,
  LinkButton,
  NoteField,
  notify,
  RecordLink,
  useMay,
  useOperationForm,
  VerbButton,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export function NotReady({ reasons }: Pick<JobReadiness, 'reasons'>): ReactElement {
  return (
    <Callout status="warning" title="Not ready to sail">
      <List.Root variant="plain" gap="1">
        {reasons.map(({ assetName, message, page }, at) => (
          <List.Item key={at}>
            <RecordLink quiet underlined to={page}>
              {message.includes(assetName) ? message : `${assetName}: ${message}`}
            </RecordLink>
          </List.Item>
        ))}
      </List.Root>
    </Callout>
  );
}

function OverrideForm({ job, onDone }: { job: Job; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: jobs.start,
    record: job,
    values: { overrideReason: '' },
    onDone: () => {
      notify(`${job.number} has started`);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <NoteField name="overrideReason" label="Reason" hint="It shows on the job, and on the audit dashboard." />
      <FormButtons submit="Start job" />
    </Form>
  );
}

export function JobActions({ job, readiness }: { job: Job; readiness?: JobReadiness }): ReactElement {
  const { id, number, status, contractId } = job;
  const may = useMay();
  const can = (verb: string): boolean => job.actions.includes(verb);
  const overrides = readiness?.ready === false && may('job.override');
  return (
    <>
      {can('cancel') && (
        <VerbButton
          operation={jobs.cancel}
          record={job}
          variant="ghost"
          label="Cancel job"
          done={`${number} is cancelled`}
          confirm={{
            title: `Cancel ${number}?`,
            consequence: 'Its bookings are freed for good.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.job(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      {can('complete') && (
        <VerbButton
          operation={jobs.complete}
          record={job}
          label="Complete job"
          done={`${number} is completed`}
          confirm={{
            title: `Complete ${number}?`,
            consequence: 'What is left of its bookings is freed. Its logs can still be written and billed.',
          }}
        />
      )}
      {contractId && may('invoice.write') && (status === 'active' || status === 'completed') && (
        <LinkButton to={withFilters(`${pages.contract(contractId)}/invoice`, { jobId: id, job: number })}>
          Bill the work
        </LinkButton>
      )}
      <DialogButton
        size="sm"
        label="Start anyway"
        title={`Start ${number} though a vessel is not ready?`}
        offered={can('start') && overrides}
      >
        {(close) => <OverrideForm job={job} onDone={close} />}
      </DialogButton>
      {can('start') && !overrides && (
        <VerbButton
          operation={jobs.start}
          record={job}
          variant="solid"
          label="Start job"
          done={`${number} has started`}
        />
      )}
    </>
  );
}
