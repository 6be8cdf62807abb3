import { Textarea } from '@chakra-ui/react';
import { inWords, pages, PermitKind, type PermitType, permitTypes } from '@fairlead/contracts';
import {
  type Column,
  DecimalField,
  Facts,
  factsOf,
  Form,
  FormButtons,
  Labelled,
  Loaded,
  notify,
  Page,
  Panel,
  RowsTable,
  SideSheet,
  TickField,
  TickListField,
  useOpenRow,
  useOperationForm,
  useRead,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { PrecautionFields } from '../../../shared/safety/safety-parts';

const columns: Column<PermitType>[] = [
  { header: 'Kind', cell: ({ kind }) => inWords(kind) },
  { header: 'Longest', align: 'end', cell: ({ longestHours }) => `${longestHours} h` },
  { header: 'Checks', align: 'end', from: 'sm', cell: ({ checklist }) => checklist.length },
  { header: 'Gas test', from: 'md', cell: ({ needsGasTest }) => needsGasTest && 'Needed' },
  { header: 'Clashes with', cell: ({ clashesWith }) => clashesWith.map(inWords).join(', ') },
];

function TypeForm({ type, onDone }: { type: PermitType; onDone: () => void }): ReactElement {
  const { longestHours, needsGasTest, clashesWith, checklist, formId, needsRiskAssessment } = type;
  const form = useOperationForm({
    operation: permitTypes.update,
    record: type,
    values: {
      longestHours: String(longestHours),
      needsGasTest,
      needsRiskAssessment,
      formId: formId ?? '',
      clashesWith,
      checklist: checklist.join('\n'),
    },
    toInput: (values) => ({ ...values, checklist: values.checklist.split('\n').filter((line) => line.trim()) }),
    fieldOf: (path) => path.replace(/\.\d+$/, ''),
    onDone: () => {
      notify(`${inWords(type.kind)} saved`);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DecimalField name="longestHours" label="Longest duration, in hours" />
      <Labelled<string> name="checklist" label="Checklist" hint="One check on each line.">
        {(control) => <Textarea size="sm" rows={10} bg="bg.panel" {...control} />}
      </Labelled>
      <TickField name="needsGasTest" label="The work needs a fresh gas test" />
      <PrecautionFields />
      <TickListField name="clashesWith" label="Clashes with" options={wordOptions(PermitKind.options)} />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function PermitTypesPage(): ReactElement {
  const query = useRead(permitTypes.list, {});
  const open = useOpenRow();
  const opened = query.data?.items.find(({ id }) => id === open.id);
  return (
    <Page title="Kinds of permit" back={{ to: pages.marineRules, label: 'Marine rules' }}>
      <Panel flush>
        <Loaded query={query}>
          {({ items }) => <RowsTable label="Kinds of permit" rows={items} columns={columns} rowLink={open.linkTo} />}
        </Loaded>
      </Panel>
      {opened && (
        <SideSheet key={opened.id} title={inWords(opened.kind)} onClose={open.close}>
          {opened.actions.includes('edit') ? (
            <TypeForm type={opened} onDone={open.close} />
          ) : (
            <Facts facts={factsOf(opened, columns)} notes={{ Checklist: opened.checklist.join('\n') }} />
          )}
        </SideSheet>
      )}
    </Page>
  );
}
