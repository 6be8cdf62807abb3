import { Box, Text } from '@chakra-ui/react';
import { during, inWords, pages, type Project, projects, quoteRequests } from '@fairlead/contracts';
import {
  Callout,
  DateField,
  Day,
  DialogButton,
  download,
  Facts,
  FileButton,
  Form,
  formatDay,
  FormButtons,
  LinkButton,
  linkTo,
  ListPreview,
  Loaded,
  NoWrap,
  Page,
  Panel,
  RecordLink,
  StatusPath,
  useMay,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { OrdersPreview } from '../../../shared/purchasing/purchasing-highlights';
import { RecordHistory } from '../../../shared/records/record-history';
import { BudgetPanel, CostsPanel } from './costs-panel';
import { ProjectProgress, PROJECTS_PATH, ProjectState } from './project-parts';
import { SpecificationPanel } from './specification-panel';
import { VariationsPanel } from './variations-panel';

const STAGES = ['Specification', 'Under way', 'Closed'];
const REACHED: Partial<Record<Project['status'], number>> = { planned: 0, active: 1, closed: 3 };

function Overlaps({ project: { bookings, overrunning, outOfService, endsOn } }: { project: Project }): ReactNode {
  if (bookings === null) return <Callout status="warning">Her bookings can't be checked just now.</Callout>;
  const overrun =
    overrunning &&
    `It was to end on ${formatDay(endsOn)}. Give it a new last day, or close it.${outOfService ? ' Until then she is out of service on every day.' : ''}`;
  if (!bookings?.length) return overrun && <Callout status="warning">{overrun}</Callout>;
  return (
    <Callout status="warning" title="She is booked while she is out of service">
      {overrun}
      {bookings.map(({ jobId, jobNumber, assetName, from, to }, at) => (
        <Box key={at}>
          {jobId ? (
            <RecordLink underlined to={pages.job(jobId)}>
              {jobNumber}
            </RecordLink>
          ) : (
            'Another job'
          )}{' '}
          has {assetName} {during({ from, to })}.
        </Box>
      ))}
    </Callout>
  );
}

function Buying({ id }: { id: string }): ReactElement {
  return (
    <>
      <ListPreview
        title="Requests for quotes"
        list={quoteRequests.list}
        filters={{ projectId: id }}
        all="/dashboard/purchasing/quote-requests"
        columns={[
          { header: 'Request', cell: ({ number }) => <NoWrap>{number}</NoWrap> },
          {
            header: 'Status',
            cell: ({ status, quotedCount, askedCount }) =>
              status === 'open' ? `${quotedCount} of ${askedCount} quoted` : inWords(status),
          },
        ]}
        rowLink={(request) => pages.quoteRequest(request.id)}
        none="No yard has been asked."
      />
      <OrdersPreview title="Orders" filters={{ projectId: id }} none="No order names it." narrow />
    </>
  );
}

function Body({ project }: { project: Project }): ReactElement {
  const may = useMay();
  const { id, status, startsOn, endsOn, closedOn, outOfService } = project;
  const reached = REACHED[status];
  return (
    <>
      {reached !== undefined && <StatusPath stages={STAGES} reached={reached} />}
      <Overlaps project={project} />
      <WithAside aside={<RecordHistory id={id} />}>
        <Panel>
          <Facts
            facts={{
              Asset: linkTo(pages.asset, project.assetId, project.assetName),
              'First day': <Day date={startsOn} />,
              'Last day': <Day date={endsOn} />,
              Closed: closedOn && <Day date={closedOn} />,
              'Out of service': outOfService ? 'Yes' : 'No',
              Progress: <ProjectProgress {...project} />,
            }}
            notes={{ Note: project.note, 'Why it was cancelled': project.reason }}
          />
        </Panel>
        {may('project-cost.read') && <BudgetPanel id={id} />}
        <SpecificationPanel project={project} />
        <VariationsPanel project={project} />
        {may('purchase-order.read') && <Buying id={id} />}
        {may('project-cost.read') && <CostsPanel id={id} />}
      </WithAside>
    </>
  );
}

function CloseForm({ project, onDone }: { project: Project; onDone: () => void }): ReactElement {
  const unfinished = project.work.filter(({ status }) => ['open', 'in-progress', 'on-hold'].includes(status));
  const mayPrint = useMay()('project-cost.read');
  const form = useOperationForm({
    operation: projects.close,
    record: project,
    values: { date: useToday() },
    onDone: ({ id, number }) => {
      if (mayPrint) void download(projects.report, { id }, `${number}.pdf`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <DateField name="date" label="Back in service on" />
      <Text color="fg.muted">
        {unfinished.length > 0
          ? `This goes back to the backlog: ${unfinished.map(({ title }) => title).join('; ')}.`
          : 'No work is left unfinished.'}
      </Text>
      <FormButtons submit="Close and print report" />
    </Form>
  );
}

function Actions({ project }: { project: Project }): ReactElement {
  const may = useMay();
  const { id, number, actions, work } = project;
  const can = (verb: string): boolean => actions.includes(verb);
  const isOpen = project.status === 'planned' || project.status === 'active';
  return (
    <>
      {can('cancel') && (
        <VerbButton
          operation={projects.cancel}
          record={project}
          variant="ghost"
          label="Cancel project"
          done={`${number} cancelled`}
          confirm={{
            title: `Cancel ${number}?`,
            consequence: 'Its work goes back to the backlog. Its orders stay until you cancel them.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {may('project-cost.read') && (
        <FileButton operation={projects.report} input={{ id }} fileName={`${number}.pdf`}>
          Report
        </FileButton>
      )}
      {can('reopen') && (
        <VerbButton operation={projects.reopen} record={project} label="Reopen" done={`${number} is under way again`} />
      )}
      {isOpen && work.length > 0 && may('purchase-order.write') && (
        <LinkButton variant="outline" to={`${pages.quoteRequest('new')}?projectId=${id}`}>
          Ask yards for quotes
        </LinkButton>
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.project(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      <DialogButton
        size="sm"
        variant={can('start') ? 'outline' : 'solid'}
        label="Close project"
        title={`Close ${number}`}
        offered={can('close')}
      >
        {(close) => <CloseForm project={project} onDone={close} />}
      </DialogButton>
      {can('start') && (
        <VerbButton
          operation={projects.start}
          record={project}
          variant="solid"
          label="Start"
          done={`${number} is under way`}
        />
      )}
    </>
  );
}

/** How far has it come, and what is left of the budget? */
export function ProjectPage(): ReactElement {
  const query = useRead(projects.get, { id: useRecordId() });
  const project = query.currentData;
  return (
    <Page
      title={project?.title ?? 'Project'}
      summary={project?.number}
      back={{ to: PROJECTS_PATH, label: 'Dockings and projects' }}
      status={project && <ProjectState {...project} />}
      actions={project && <Actions project={project} />}
    >
      <Loaded query={query}>{(loaded) => <Body project={loaded} />}</Loaded>
    </Page>
  );
}
