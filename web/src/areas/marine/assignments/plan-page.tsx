import { Box, Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { assignments, type Candidate, crew, pages, plainDate } from '@fairlead/contracts';
import {
  addDays,
  type Choice,
  FieldRow,
  Form,
  formatDay,
  FormButtons,
  FormPage,
  Loaded,
  Muted,
  NoteField,
  notify,
  SelectField,
  Status,
  TextField,
  useOperationForm,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { crewChoice, CrewField, RuleField, VesselField } from '../../../shared/marine/pickers';
import { useGoBack, useSearchValue, WithVesselFromAddress } from '../form-start';
import { ASSIGNMENTS_PATH, CancelPlansField, OverrideField } from './trip-parts';

interface Planned {
  vesselId: Choice | null;
  crewId: Choice | null;
  rankId: string;
  startsOn: string;
  endsOn: string;
}

const USUAL_TRIP_DAYS = 28;
const SUGGESTED = 6;

const STAGES = [
  { value: 'planned', label: 'Planned' },
  { value: 'signed-on', label: 'Already aboard' },
  { value: 'signed-off', label: 'Already over' },
];

function Suggestion({ candidate }: { candidate: Candidate }): ReactElement {
  const { id, name, rankName, qualified, gaps, ashoreSince } = candidate;
  const { setValue } = useFormContext<Planned>();
  const isChosen = useWatch<Planned, 'crewId'>({ name: 'crewId' })?.id === id;
  const choose = (): void => setValue('crewId', { id, label: name }, { shouldDirty: true, shouldValidate: true });
  return (
    <Flex as="li" gap="3" align="center" py="1.5" borderTopWidth="1px" borderColor="border.muted">
      <Box flex="1" minW="0">
        {name} <Muted>{ashoreSince ? `${rankName}, ashore from ${formatDay(ashoreSince)}` : rankName}</Muted>
        <Text fontSize="xs" color="fg.muted">
          {gaps.join(' ')}
        </Text>
      </Box>
      <Status tone={qualified ? 'good' : 'bad'}>{qualified ? 'Qualified' : 'Gaps'}</Status>
      <Button
        size="xs"
        variant={isChosen ? 'subtle' : 'outline'}
        aria-label={`Choose ${name}`}
        aria-pressed={isChosen}
        onClick={choose}
      >
        {isChosen ? 'Chosen' : 'Choose'}
      </Button>
    </Flex>
  );
}

function Suggestions(): ReactNode {
  const { vesselId: vessel, rankId, startsOn: from = '', endsOn: to = '' } = useWatch<Planned>();
  const areDates = from <= to && [from, to].every((date) => plainDate.safeParse(date).success);
  const wanted = vessel?.id && areDates ? { id: vessel.id, from, to, ...(rankId && { rankId }) } : undefined;
  const query = useRead(assignments.candidates, wanted);
  if (!wanted) return null;
  return (
    <Stack gap="1.5">
      <Heading as="h2" size="sm">
        Free for these dates
      </Heading>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Muted>Nobody of this rank or a higher one is free.</Muted>
          ) : (
            <ul>
              {items.slice(0, SUGGESTED).map((candidate) => (
                <Suggestion key={candidate.id} candidate={candidate} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Stack>
  );
}

function PlanForm({ vessel, person }: { vessel: Choice | null; person: Choice | null }): ReactElement {
  const given = useSearchValue();
  const goBack = useGoBack();
  const today = useToday();
  const startsOn = plainDate.safeParse(given('startsOn')).data ?? today;
  const form = useOperationForm({
    operation: assignments.create,
    posts: { page: pages.assignment, change: assignments.update },
    values: {
      vesselId: vessel,
      crewId: person,
      rankId: given('rankId'),
      startsOn,
      endsOn: given('endsOn') || addDays(startsOn, USUAL_TRIP_DAYS - 1),
      status: 'planned',
      cancelsPlans: false,
      note: '',
      overrideReason: '',
    },
    onDone: ({ id, crewName, vesselName, warnings }) => {
      notify(`${crewName} is assigned to ${vesselName}`, warnings[0]?.message);
      goBack(pages.assignment(id));
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <VesselField />
        <RuleField of="rank" name="rankId" label="Post" none="Their own rank" />
      </FieldRow>
      <FieldRow>
        <TextField name="startsOn" label="Joins" type="date" />
        <TextField name="endsOn" label="Leaves" type="date" />
        <SelectField name="status" label="Stage" options={STAGES} />
      </FieldRow>
      <CrewField />
      <Suggestions />
      <NoteField name="note" label="Note" />
      <OverrideField form={form} />
      <CancelPlansField form={form} />
      <FormButtons submit="Assign" />
    </Form>
  );
}

export function PlanPage(): ReactElement {
  const id = useSearchValue()('crewId');
  const person = useRead(crew.get, id ? { id } : undefined);
  return (
    <FormPage title="Assign crew" back={{ to: ASSIGNMENTS_PATH, label: 'Assignments' }}>
      <WithVesselFromAddress>
        {(vessel) =>
          id ? (
            <Loaded query={person}>{(named) => <PlanForm vessel={vessel} person={crewChoice(named)} />}</Loaded>
          ) : (
            <PlanForm vessel={vessel} person={null} />
          )
        }
      </WithVesselFromAddress>
    </FormPage>
  );
}
