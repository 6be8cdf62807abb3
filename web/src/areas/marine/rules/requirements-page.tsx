import { Box } from '@chakra-ui/react';
import { inWords, MAX_PAGE_SIZE, pages, type Requirement, requirements, VesselType } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  DecimalField,
  Empty,
  FieldRow,
  Form,
  FormButtons,
  ListBar,
  named,
  NewButton,
  notify,
  optionsOrNone,
  Page,
  SelectField,
  SideSheet,
  Status,
  textsOf,
  TickField,
  TickListField,
  useList,
  useMay,
  useOpenRow,
  useOperationForm,
  VerbButton,
} from '@fairlead/web-kit';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { RuleField, useRuleOptions, VesselField } from '../../../shared/marine/pickers';

function whoOf({ ranks, atLeast }: Requirement): string {
  const names = ranks.map(({ name }) => name).join(', ');
  if (atLeast === null) return names || 'Everyone';
  return `At least ${atLeast} aboard${names && `, of ${names}`}`;
}

const columns: Column<Requirement>[] = [
  { header: 'Certificate', sort: 'type', cell: ({ typeName }) => typeName },
  { header: 'Held by', cell: whoOf },
  {
    header: 'On',
    from: 'md',
    cell: ({ vesselName, vesselType }) => vesselName ?? (vesselType ? inWords(vesselType) : 'The whole fleet'),
  },
  {
    header: 'Force',
    from: 'sm',
    cell: ({ mandatory }) => (
      <Status tone={mandatory ? 'moving' : 'neutral'}>{mandatory ? 'Mandatory' : 'Advisory'}</Status>
    ),
  },
];

function RequirementForm({ requirement, onDone }: { requirement?: Requirement; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: requirement ? requirements.update : requirements.create,
    record: requirement,
    values: {
      ...textsOf(requirement, ['typeId', 'vesselType', 'atLeast']),
      vesselId: named(requirement?.vesselId, requirement?.vesselName),
      rankIds: requirement?.ranks.map(({ id }) => id) ?? [],
      mandatory: requirement?.mandatory ?? true,
    },
    onDone: () => {
      notify('Requirement saved');
      onDone();
    },
  });
  return (
    <Form form={form}>
      <RuleField of="crewType" name="typeId" label="Certificate" hint="A higher one satisfies it too." />
      <FieldRow>
        <SelectField
          name="vesselType"
          label="On this type of vessel"
          options={optionsOrNone(VesselType.options, 'Any')}
        />
        <VesselField label="Or on this vessel" placeholder="Any" />
      </FieldRow>
      <DecimalField name="atLeast" label="At least this many aboard" hint="When empty, each of them must hold it." />
      <TickField name="mandatory" label="Mandatory" hint="Otherwise it only warns." />
      <TickListField
        name="rankIds"
        label="Ranks"
        hint="With none ticked, it is for every rank."
        options={useRuleOptions('rank')}
      />
      <FormButtons submit={requirement ? 'Save' : 'Add requirement'}>
        {requirement && (
          <Box me="auto">
            <VerbButton
              operation={requirements.remove}
              record={requirement}
              label="Remove"
              done="Requirement removed"
              confirm={{ title: 'Remove this requirement?', consequence: 'Nobody is checked against it any more.' }}
              onDone={onDone}
            />
          </Box>
        )}
      </FormButtons>
    </Form>
  );
}

/** Who must hold which certificate? */
export function RequirementsPage(): ReactElement {
  const list = useList(requirements.list, { limit: MAX_PAGE_SIZE });
  const open = useOpenRow();
  const opened = list.query.data?.items.find(({ id, actions }) => id === open.id && actions.includes('edit'));
  const mayWrite = useMay()('marine-rule.write');
  const add = (
    <NewButton needs="marine-rule.write" to={open.linkToNew}>
      New requirement
    </NewButton>
  );
  return (
    <Page title="Certificate requirements" back={{ to: pages.marineRules, label: 'Marine rules' }} actions={add}>
      <ListBar list={list} searchLabel="Search certificate" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={mayWrite ? open.linkTo : undefined}
        empty={
          <Empty icon={ListChecks} title="Nothing is required yet">
            Until something is, the crew's documents can't be checked, and no manned vessel is ready.
          </Empty>
        }
      />
      {(open.isNew || opened) && (
        <SideSheet key={open.id} title={opened?.typeName ?? 'New requirement'} onClose={open.close}>
          <RequirementForm requirement={opened} onDone={open.close} />
        </SideSheet>
      )}
    </Page>
  );
}
