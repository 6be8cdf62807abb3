import { Text } from '@chakra-ui/react';
import {
  inWords,
  type Job,
  type JobCostRow,
  jobLogs,
  type JobMargin,
  jobs,
  type JobStatus,
  pages,
} from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Day,
  Facts,
  formatQuantity,
  linkTo,
  ListPreview,
  Loaded,
  Money,
  Page,
  Panel,
  type QueryResult,
  RecordLink,
  RowsTable,
  StatusPath,
  Sums,
  useMay,
  useRead,
  useRecordId,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { InvoicesPreview } from '../../../shared/billing/invoice-columns';
import { JobState } from '../../../shared/jobs/job-parts';
import { SigningPanel } from '../../../shared/proof/signing-panel';
import { RecordHistory } from '../../../shared/records/record-history';
import { CostLink, costsAt, RevenueLink } from '../../../shared/reports/cost-links';
import { hasServedShip, isHarbourJob } from '../dispatch/harbour-job';
import { BoatsPanel, OrderActions, OrderFacts } from '../dispatch/order-panels';
import { PricePanel } from '../dispatch/price-panel';
import { logColumn } from '../logs/log-parts';
import { MissingDays } from '../logs/missing-days';
import { BookingsPanel } from './bookings-panel';
import { JobActions, NotReady } from './job-actions';

const REACHED: Partial<Record<JobStatus, number>> = { planned: 0, active: 1, completed: 3 };

const COSTS_SHOWN = 10;

const costColumns: Column<JobCostRow>[] = [
  { header: 'For', cell: ({ description }) => description },
  { header: 'Kind', from: 'md', cell: ({ kind }) => inWords(kind) },
  { header: 'Date', from: 'sm', cell: ({ date }) => <Day date={date} /> },
  { header: 'Cost', align: 'end', cell: ({ amount }) => <Money amount={amount} /> },
];

/** Can it start, are its logs in, and does it pay? */
export function JobPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(jobs.get, { id });
  const job = query.currentData;
  const readiness = useRead(jobs.readiness, job?.status === 'planned' ? { id } : undefined).currentData;
  return (
    <Page
      title={job?.number ?? 'Job'}
      summary={job?.title}
      back={{ to: pages.jobs, label: 'Jobs' }}
      status={job && <JobState status={job.status} />}
      actions={job && (isHarbourJob(job) ? <OrderActions job={job} /> : <JobActions job={job} readiness={readiness} />)}
    >
      <Loaded query={query}>
        {(loaded) => (
          <JobBody job={loaded}>{readiness?.ready === false && <NotReady reasons={readiness.reasons} />}</JobBody>
        )}
      </Loaded>
    </Page>
  );
}

function JobFacts({ job }: { job: Job }): ReactElement {
  const { customerId, customerName, contractId, contractNumber, siteId, completedOn } = job;

  return (
    <Panel>
      <Facts
        notes={{ Instructions: job.note, 'Why it was cancelled': job.reason }}
        facts={{
          Customer: linkTo(pages.customer, customerId, customerName),
          Contract: linkTo(pages.contract, contractId, contractNumber) ?? 'None',
          Site: siteId && <RecordLink to={pages.site(siteId)}>{job.siteName}</RecordLink>,
          'First day': <Day date={job.startsOn} />,
          'Last day': <Day date={job.endsOn} />,
          Division: job.divisionName,
          Completed: completedOn && <Day date={completedOn} />,
        }}
      />
    </Panel>
  );
}

function MarginPanel({ jobId, query }: { jobId: string; query: QueryResult<JobMargin> }): ReactElement {
  return (
    <Panel flush title="Revenue and cost">
      <Loaded query={query}>
        {({ revenue, services, parts, fuel, margin, fuelUnpriced }) => (
          <>
            <Sums
              wide
              sums={{
                Invoiced: <RevenueLink amount={revenue} jobId={jobId} />,
                'Less services': <CostLink amount={services} of={{ jobId, servicesOnly: 'true' }} />,
                'Less parts': <CostLink amount={parts} of={{ jobId, kind: 'parts' }} />,
                'Less fuel': <CostLink amount={fuel} of={{ jobId, kind: 'fuel' }} />,
                Margin: <Money amount={margin} />,
              }}
            />
            {Number(fuelUnpriced) > 0 && (
              <Text px="4" pb="3" fontSize="xs" color="fg.muted">
                {formatQuantity(fuelUnpriced)} L of fuel is left out, as it has no price. Set one on the vessel's first
                log.
              </Text>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function JobBody({ job, children }: { job: Job; children: ReactNode }): ReactElement {
  const { id, status, override } = job;
  const may = useMay();
  const margin = useRead(jobs.margin, may('invoice.read') ? { id } : undefined);
  const costs = margin.currentData?.costs ?? [];
  const showsLogs = may('job-log.read') && job.bookings.some(({ basis }) => basis === 'logs');
  const hasWork = status === 'active' || status === 'completed' || (isHarbourJob(job) && hasServedShip(job));
  const reached = REACHED[status];
  const { date, asset, day, state } = logColumn;

  return (
    <>
      {reached !== undefined && <StatusPath stages={['Planned', 'Active', 'Completed']} reached={reached} />}
      {children}
      {override && (
        <Callout status="info" title={`${override.by.name} let it go ahead though a vessel was not ready`}>
          {override.reason}
        </Callout>
      )}
      <WithAside
        last={<RecordHistory id={id} />}
        aside={
          <>
            {may('invoice.read') && <MarginPanel jobId={id} query={margin} />}
            {showsLogs && <MissingDays jobId={id} />}
          </>
        }
      >
        {isHarbourJob(job) ? <OrderFacts job={job} /> : <JobFacts job={job} />}
        {isHarbourJob(job) ? <BoatsPanel job={job} /> : <BookingsPanel job={job} />}
        {hasWork && <SigningPanel work={{ jobId: id }} />}
        {isHarbourJob(job) && may('invoice.read') && <PricePanel job={job} />}
        {showsLogs && (
          <ListPreview
            title="Logs"
            list={jobLogs.list}
            filters={{ jobId: id }}
            all={pages.jobLogs}
            columns={[date, asset, day, state]}
            rowLink={(log) => pages.jobLog(log.id)}
            none="No log names it yet."
          />
        )}
        {may('invoice.read') && (
          <InvoicesPreview
            title="Invoices"
            filters={{ jobId: id }}
            none="Nothing has been invoiced yet."
            withoutCustomer
          />
        )}
        {costs.length > 0 && (
          <Panel
            flush
            title="Latest costs"
            action={<RecordLink to={costsAt({ jobId: id })}>See all {margin.currentData?.costCount}</RecordLink>}
          >
            <RowsTable
              label="Latest costs"
              rows={costs.slice(0, COSTS_SHOWN)}
              columns={costColumns}
              rowLink={({ page }) => page}
            />
          </Panel>
        )}
      </WithAside>
    </>
  );
}
