import { Stack } from '@chakra-ui/react';
import { assets, type ContractRow, contracts, type Job, jobs, pages } from '@fairlead/contracts';
import {
  type Choice,
  FieldRow,
  filled,
  Form,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineGrid,
  Loaded,
  MomentField,
  named,
  NoteField,
  Page,
  Panel,
  read,
  SelectField,
  TextField,
  useMay,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { assetChoice, AssetField, SiteField } from '../../../shared/assets/pickers';
import { ContractField, CustomerField } from '../../../shared/billing/pickers';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind } from '../../../shared/masters/master-kinds';

const BASES = [
  { value: 'logs', label: 'Its daily logs' },
  { value: 'hire', label: 'Days on hire' },
];

interface BookingLine {
  id?: string;
  assetId: Choice | null;
  basis: string;
  startsAt: string;
  endsAt: string;
}

const editing: LineEditing<BookingLine> = {
  blank: { assetId: null, basis: 'logs', startsAt: '', endsAt: '' },
  isBlank: ({ assetId }) => assetId === null,
  pasteHint: 'the code of each vessel or asset',
  fromPasted: (rows) =>
    Promise.all(
      rows.map(async ([code]) => {
        const [asset] = code ? (await read(assets.list, { code })).items : [];
        return { ...editing.blank, assetId: asset ? assetChoice(asset) : null };
      }),
    ),
};

const columns: LineColumn[] = [
  {
    header: 'Vessel or asset',
    width: 'minmax(0, 1fr)',
    cell: (line) => <AssetField name={`${line}.assetId`} label="Vessel or asset" />,
  },
  {
    header: 'From, if not all of the job',
    width: '13rem',
    fullOnPhone: true,
    cell: (line) => <MomentField name={`${line}.startsAt`} label="From" />,
  },
  {
    header: 'Until',
    width: '13rem',
    fullOnPhone: true,
    cell: (line) => <MomentField name={`${line}.endsAt`} label="Until" />,
  },
  {
    header: 'Billed by',
    width: '9.5rem',
    cell: (line) => <SelectField name={`${line}.basis`} label="Billed by" options={BASES} />,
  },
];

/** A time that is the job's own is left empty, so that it follows a change of the job's dates. */
function linesOf({ bookings, startsAt, endsAt }: Job): BookingLine[] {
  return bookings.map((booking) => ({
    id: booking.id,
    assetId: named(booking.assetId, booking.assetName),
    basis: booking.basis,
    startsAt: booking.startsAt === startsAt ? '' : booking.startsAt,
    endsAt: booking.endsAt === endsAt ? '' : booking.endsAt,
  }));
}

function JobForm({ job, contract }: { job?: Job; contract?: ContractRow }): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  const may = useMay();
  const form = useOperationForm({
    operation: job ? jobs.update : jobs.create,
    posts: job ? undefined : { page: pages.job, change: jobs.update },
    record: job,
    values: {
      title: job?.title ?? '',
      contractId: named(job?.contractId ?? contract?.id, job?.contractNumber ?? contract?.number),
      customerId: job?.contractId ? null : named(job?.customerId, job?.customerName),
      siteId: named(job?.siteId, job?.siteName),
      divisionId: named(job?.divisionId, job?.divisionName),
      startsOn: job?.startsOn ?? today,
      endsOn: job?.endsOn ?? today,
      note: job?.note ?? '',
      overrideReason: '',
      bookings: job ? linesOf(job) : [editing.blank],
    },
    toInput: ({ bookings, ...values }) => ({ ...values, bookings: filled(bookings, editing) }),
    onDone: ({ id }) => navigate(pages.job(id)),
  });
  const needsOverride = form.problem?.code === 'not-ready' || Boolean(form.fields.watch('overrideReason'));

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <TextField name="title" label="Title" />
          <FieldRow>
            <ContractField name="contractId" label="Contract" hint="Its rates price the work." />
            <CustomerField name="customerId" label="Customer" placeholder="The contract's" />
            <SiteField name="siteId" label="Site" placeholder="None" />
          </FieldRow>
          <FieldRow>
            <TextField name="startsOn" type="date" label="First day" />
            <TextField name="endsOn" type="date" label="Last day" />
            <MasterField
              kind={divisionKind}
              name="divisionId"
              label="Division"
              placeholder="The contract's or vessel's"
            />
          </FieldRow>
          <NoteField name="note" label="Instructions" />
        </Stack>
      </Panel>
      <Panel flush title="Bookings">
        <LineGrid name="bookings" noun="booking" columns={columns} editing={editing} />
      </Panel>
      {needsOverride && may('job.override') && (
        <NoteField name="overrideReason" label="Reason to go ahead all the same" />
      )}
      <FormButtons submit={job ? 'Save' : 'Plan job'} />
    </Form>
  );
}

export function NewJobPage(): ReactElement {
  const id = useSearchParams()[0].get('contractId');
  const query = useRead(contracts.get, id ? { id } : undefined);
  return (
    <Page title="New job" back={{ to: pages.jobs, label: 'Jobs' }}>
      {id ? <Loaded query={query}>{(contract) => <JobForm contract={contract} />}</Loaded> : <JobForm />}
    </Page>
  );
}

export function EditJobPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(jobs.get, { id });
  return (
    <Page title="Edit job" back={{ to: pages.job(id), label: query.currentData?.number ?? 'Job' }}>
      <Loaded query={query}>{(job) => <JobForm job={job} />}</Loaded>
    </Page>
  );
}
