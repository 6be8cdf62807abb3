import { Flex } from '@chakra-ui/react';
import { type Job, jobs, pages } from '@fairlead/contracts';
import {
  type Column,
  type CompanyClock,
  DateField,
  DialogButton,
  Form,
  formatDay,
  FormButtons,
  LinkButton,
  Muted,
  Panel,
  RowsTable,
  Status,
  useCompanyClock,
  useMay,
  useOperationForm,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { AssetLink } from '../../../shared/assets/asset-parts';
import { formatDays } from '../../../shared/jobs/job-parts';

type Booking = Job['bookings'][number];

const HIRE_VERBS = {
  'on-hire': { operation: jobs.onHire, label: 'On hire', field: 'onHireOn', dayLabel: 'First day of hire' },
  'off-hire': { operation: jobs.offHire, label: 'Off hire', field: 'offHireOn', dayLabel: 'Last day of hire' },
} as const;

interface HireProps {
  job: Job;
  booking: Booking;
  verb: (typeof HIRE_VERBS)[keyof typeof HIRE_VERBS];
  onDone: () => void;
}

function HireForm({ job, booking, verb, onDone }: HireProps): ReactElement {
  const today = useToday();
  const values = { bookingId: booking.id, date: booking[verb.field] ?? today };
  const form = useOperationForm({ operation: verb.operation, record: job, values, onDone });
  return (
    <Form form={form}>
      <DateField name="date" label={verb.dayLabel} hint="That day is charged." />
      <FormButtons submit="Record" />
    </Form>
  );
}

function Billing({ booking: { basis, released, onHireOn, offHireOn } }: { booking: Booking }): ReactNode {
  if (released) return <Muted>Released</Muted>;
  if (basis === 'logs') return 'Its daily logs';
  if (!onHireOn) return <Muted>Not yet on hire</Muted>;
  if (offHireOn) return `Hired ${formatDays({ startsOn: onHireOn, endsOn: offHireOn })}`;
  return <Status tone="moving">On hire since {formatDay(onHireOn)}</Status>;
}

function NextStep({ job, booking }: { job: Job; booking: Booking }): ReactElement {
  const writesLogs = useMay()('job-log.write') && booking.basis === 'logs' && job.status === 'active';
  return (
    <Flex gap="1" justify="end" wrap="wrap">
      {writesLogs && (
        <LinkButton size="xs" variant="outline" to={pages.newJobLog(booking.assetId)}>
          Write log
        </LinkButton>
      )}
      {Object.entries(HIRE_VERBS).map(([name, verb]) => (
        <DialogButton
          key={name}
          variant={booking[verb.field] ? 'ghost' : 'outline'}
          label={booking[verb.field] ? `Correct ${name}` : verb.label}
          title={`${booking.assetName}: ${verb.label.toLowerCase()}`}
          offered={booking.actions.includes(name)}
        >
          {(close) => <HireForm job={job} booking={booking} verb={verb} onDone={close} />}
        </DialogButton>
      ))}
    </Flex>
  );
}

function timesOf(job: Job, { startsAt, endsAt }: Booking, clock: CompanyClock): string {
  if (startsAt === job.startsAt && endsAt === job.endsAt) return 'All of the job';
  return clock.span(startsAt, endsAt);
}

export function BookingsPanel({ job }: { job: Job }): ReactElement {
  const clock = useCompanyClock();
  const columns: Column<Booking>[] = [
    { header: 'Vessel or asset', cell: (booking) => <AssetLink quiet of={booking} /> },
    { header: 'Booked', cell: (booking) => timesOf(job, booking, clock) },
    { header: 'Billed by', from: 'md', cell: (booking) => <Billing booking={booking} /> },
  ];
  if (job.status === 'active') {
    columns.push({ header: 'Next', align: 'end', cell: (booking) => <NextStep job={job} booking={booking} /> });
  }
  return (
    <Panel flush title="Bookings">
      <RowsTable label="Bookings" rows={job.bookings} columns={columns} />
    </Panel>
  );
}
