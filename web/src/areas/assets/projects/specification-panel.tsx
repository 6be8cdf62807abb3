import { Box, Button, HStack } from '@chakra-ui/react';
import { pages, type Project, projects, type ProjectWork } from '@fairlead/contracts';
import {
  type Column,
  Day,
  DialogButton,
  NoRows,
  notify,
  notifyOfProblem,
  Panel,
  RowsTable,
  Status,
  Subline,
  type Tone,
  useToday,
  write,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { DueWork, NewItemForm } from './work-forms';

const STATES: Record<ProjectWork['status'], [Tone, string]> = {
  open: ['neutral', 'To do'],
  'in-progress': ['moving', 'In progress'],
  'on-hold': ['waiting', 'On hold'],
  completed: ['good', 'Done'],
  cancelled: ['neutral', 'Cancelled'],
  returned: ['waiting', 'Back in the backlog'],
};

const SOURCES: Record<ProjectWork['source'], string> = {
  defect: 'Defect',
  scheduled: 'Scheduled',
  survey: 'Survey',
  new: 'New item',
  variation: 'Variation',
};

/** The project's days as a bar, any overrun beyond it, and a mark on the day of this work. */
function WorkOnTimeline({ project, work }: { project: Project; work: ProjectWork }): ReactElement {
  const today = useToday();
  const { startsOn, endsOn, closedOn, overrunning } = project;
  const daysIn = (date: string): number => (Date.parse(date) - Date.parse(startsOn)) / 86_400_000;
  const length = Math.max(daysIn(endsOn), daysIn(closedOn ?? (overrunning ? today : endsOn))) + 1;
  const at = (days: number): string => `${Math.min(Math.max(days / length, 0), 1) * 100}%`;
  const day = work.completedOn ?? work.plannedOn;
  return (
    <HStack gap="3">
      <Box position="relative" w="40" h="2" rounded="full" bg="red.muted" aria-hidden>
        <Box h="full" rounded="full" bg="bg.emphasized" style={{ width: at(daysIn(endsOn) + 1) }} />
        {!closedOn && today >= startsOn && (
          <Box position="absolute" top="-1" w="1px" h="4" bg="fg.muted" style={{ left: at(daysIn(today) + 0.5) }} />
        )}
        <Box
          position="absolute"
          top="-0.5"
          ms="-1.5"
          boxSize="3"
          rounded="full"
          bg={work.completedOn ? 'green.solid' : 'sea.solid'}
          style={{ left: at(daysIn(day) + 0.5) }}
        />
      </Box>
      <Day date={day} />
    </HStack>
  );
}

function ReturnButton({ project, work }: { project: Project; work: ProjectWork }): ReactElement {
  const sendBack = (): Promise<void> =>
    write(projects.returnWork, { id: project.id, workOrderId: work.id }).then(
      () => notify(`${work.number} is back in the backlog`),
      notifyOfProblem,
    );
  return (
    <Button
      size="2xs"
      variant="ghost"
      aria-label={`Return ${work.number} to the backlog`}
      onClick={({ detail }) => detail <= 1 && void sendBack()}
    >
      Return
    </Button>
  );
}

export function SpecificationPanel({ project }: { project: Project }): ReactElement {
  const { number, work, actions } = project;
  const mayAdd = actions.includes('add-work');
  const columns: Column<ProjectWork>[] = [
    {
      header: 'Work',
      cell: (each) => (
        <>
          {each.title}
          <Subline>{`${each.number} · ${SOURCES[each.source]} · ${each.assetName}`}</Subline>
        </>
      ),
    },
    {
      header: 'Timeline',
      from: 'md',
      cell: (each) =>
        !['returned', 'cancelled'].includes(each.status) && <WorkOnTimeline project={project} work={each} />,
    },
    {
      header: 'Status',
      cell: (each) => (
        <HStack wrap="wrap" justify="space-between">
          <Status tone={STATES[each.status][0]}>{STATES[each.status][1]}</Status>
          {actions.includes('return-work') && ['open', 'in-progress', 'on-hold'].includes(each.status) && (
            <ReturnButton project={project} work={each} />
          )}
        </HStack>
      ),
    },
  ];
  const action = (
    <HStack>
      <DialogButton label="What is due" title={`What ${number} could take on`} offered={mayAdd}>
        {(close) => <DueWork project={project} onDone={close} />}
      </DialogButton>
      <DialogButton label="New item" title={`Add to ${number}`} offered={mayAdd}>
        {(close) => <NewItemForm project={project} onDone={close} />}
      </DialogButton>
    </HStack>
  );
  return (
    <Panel flush title="Specification" action={action}>
      {work.length > 0 ? (
        <RowsTable label="Specification" rows={work} columns={columns} rowLink={({ id }) => pages.workOrder(id)} />
      ) : (
        <NoRows>Nothing is in it yet. Start with what is due: deferred defects, surveys and scheduled work.</NoRows>
      )}
    </Panel>
  );
}
