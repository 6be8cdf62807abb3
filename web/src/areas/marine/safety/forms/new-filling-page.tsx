import { Box, Text } from '@chakra-ui/react';
import { crew, filledForms, type FormTemplate, formTemplates, inWords, pages } from '@fairlead/contracts';
import {
  type Choice,
  FieldRow,
  Form,
  type FormCommand,
  Loaded,
  Page,
  Panel,
  RequirePermission,
  useOperationForm,
  useRead,
  withFilters,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { CrewField, VesselField } from '../../../../shared/marine/pickers';
import { TodayRow } from '../../../../shared/routing/today-rows';
import { safetyLists, usePublishedForms } from '../../../../shared/safety/safety-parts';
import { useSearchValue, WithVesselFromAddress } from '../../form-start';
import { FillingFields, type FillingValues, useFiller } from './filling';

function NewFilling({ template, vessel }: { template: FormTemplate; vessel: Choice | null }): ReactElement {
  const [navigate, given] = [useNavigate(), useSearchValue()];
  // It is filled in to the end in the version that it was opened with.
  const [{ id: formId, publishedVersion: formVersion, published, due }] = useState(template);
  const filler = useFiller(published);
  const work = { workOrderId: given('workOrderId'), permitId: given('permitId'), auditId: given('auditId') };
  const subjectId = Object.values(work).join('');
  const person = useRead(crew.get, given('crewId') ? { id: given('crewId') } : undefined).currentData;

  const sending = (finished: boolean): FormCommand<typeof filledForms.create, FillingValues> => ({
    operation: filledForms.create,
    posts: { page: pages.filledForm, reverse: filledForms.withdraw },
    toInput: (values) => ({
      crewId: given('crewId'),
      ...filler.toInput(finished)(values),
      ...work,
      formId,
      formVersion,
    }),
    async onDone(filled) {
      await filler.sendPhotos(filled);
      await navigate(pages.filledForm(filled.id), { replace: true });
    },
  });
  const form = useOperationForm({
    ...sending(true),
    alternative: { ...sending(false), label: 'Save progress' },
    draftName: `filling.${formId}.${subjectId || given('crewId') || given('vesselId')}`,
    rows: filler.rows,
    values: { ...filler.values, vesselId: vessel, ...(!given('crewId') && { crewId: null }) },
  });

  return (
    <Form form={form}>
      <FieldRow>
        {!subjectId && <VesselField placeholder={due === 'on-demand' ? 'The office' : undefined} />}
        {due === 'on-joining' && !given('crewId') && <CrewField label="Who has joined" />}
      </FieldRow>
      {person && <Text>For {person.name}</Text>}
      <FillingFields filler={filler} whenEmpty="Now, when empty." />
    </Form>
  );
}

function ChooseForm(): ReactElement {
  const [search] = useSearchParams();
  return (
    <Panel flush>
      {usePublishedForms().map(({ id, name, due }) => (
        <TodayRow
          key={id}
          title={name}
          detail={inWords(due)}
          to={withFilters(pages.filledForm('new'), { ...Object.fromEntries(search), formId: id })}
        />
      ))}
    </Panel>
  );
}

export function NewFillingPage(): ReactElement {
  const id = useSearchValue()('formId');
  const query = useRead(formTemplates.get, id ? { id } : undefined);
  return (
    <Page
      title={query.currentData?.name ?? 'Fill in a form'}
      back={{ to: safetyLists.filledForms, label: 'Checklists' }}
    >
      <Box maxW="3xl">
        <RequirePermission operation={filledForms.create}>
          {id ? (
            <WithVesselFromAddress>
              {(vessel) => (
                <Loaded query={query}>
                  {(template) => <NewFilling key={id} template={template} vessel={vessel} />}
                </Loaded>
              )}
            </WithVesselFromAddress>
          ) : (
            <ChooseForm />
          )}
        </RequirePermission>
      </Box>
    </Page>
  );
}
