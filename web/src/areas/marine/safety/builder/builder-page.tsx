import { Box, Stack } from '@chakra-ui/react';
import { type FormTemplate, formTemplates, FormTiming, pages, VesselType } from '@fairlead/contracts';
import { limitsInWords } from '@fairlead/rules';
import {
  FieldRow,
  Form,
  FormButtons,
  Loaded,
  Muted,
  NewButton,
  notify,
  Page,
  Panel,
  SelectField,
  TextField,
  textsOf,
  TickListField,
  useOperationForm,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
  withFilters,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { ChecklistLine } from '../../../../shared/safety/answer-buttons';
import { safetyLists } from '../../../../shared/safety/safety-parts';
import { Sections } from '../forms/filling';
import { PublishedState } from './forms-page';
import { QuestionCards } from './question-cards';
import { sentQuestion, typedQuestion } from './typed-questions';
import { Timeline } from '../../../../shared/records/timeline';

const back = { to: safetyLists.forms, label: 'Forms' };

function Builder({ template }: { template?: FormTemplate }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: template ? formTemplates.update : formTemplates.create,
    posts: template ? undefined : { page: pages.formTemplate, change: formTemplates.update },
    record: template,
    live: template !== undefined,
    values: {
      ...textsOf(template, ['code', 'name']),
      due: template?.due ?? 'on-demand',
      vesselTypes: template?.vesselTypes ?? [],
      questions: template?.questions.map(typedQuestion) ?? [],
    },
    rows: { questions: { key: ({ key }) => key, name: ({ text }) => text } },
    toInput: (values) => ({ ...values, questions: values.questions.map(sentQuestion) }),
    onDone({ id, name }) {
      notify(`${name} saved`);
      return template ? undefined : navigate(pages.formTemplate(id), { replace: true });
    },
  });
  const due = useWatch({ control: form.fields.control, name: 'due' }) as FormTiming;

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            <TextField name="code" label="Code" />
            <TextField name="name" label="Name" />
            <SelectField name="due" label="Due" options={wordOptions(FormTiming.options)} />
          </FieldRow>
          {due !== 'on-demand' && (
            <Box css={{ '& [data-part=group]': { flexDirection: 'row', flexWrap: 'wrap', columnGap: '5' } }}>
              <TickListField
                name="vesselTypes"
                label="Only aboard"
                hint="Every vessel, when none is ticked."
                options={wordOptions(VesselType.options)}
              />
            </Box>
          )}
        </Stack>
      </Panel>
      <QuestionCards />
      <FormButtons submit="Save">
        {template?.actions.includes('publish') && !form.hasUnsaved && (
          <VerbButton
            operation={formTemplates.publish}
            record={template}
            label="Publish"
            done={({ publishedVersion }) => `Version ${publishedVersion} is published`}
            confirm={{
              title: `Publish version ${template.publishedVersion + 1}?`,
              consequence:
                'It is the one that people fill in from now on, and it never changes. What is filled in already keeps its own version.',
            }}
          />
        )}
      </FormButtons>
    </Form>
  );
}

export function NewFormPage(): ReactElement {
  return (
    <Page title="New form" back={back}>
      <Box maxW="4xl">
        <Builder />
      </Box>
    </Page>
  );
}

function Blank({ template: { published } }: { template: FormTemplate }): ReactElement {
  const all = published.map((question, at) => ({ question, at, answer: { key: question.key } }));
  return (
    <Sections asked={all}>
      {({ question }) => <ChecklistLine text={question.text} answer={<Muted>{limitsInWords(question)}</Muted>} />}
    </Sections>
  );
}

function Actions({ template }: { template: FormTemplate }): ReactElement {
  const { id, name, active, actions, publishedVersion } = template;
  return (
    <>
      {actions.includes('edit') && (
        <VerbButton
          variant="ghost"
          record={template}
          operation={active ? formTemplates.deactivate : formTemplates.activate}
          label={active ? 'Deactivate' : 'Activate'}
          done={`${name} is ${active ? 'out of use' : 'in use again'}`}
        />
      )}
      {active && publishedVersion > 0 && (
        <NewButton needs="safety.write" variant="outline" to={withFilters(pages.filledForm('new'), { formId: id })}>
          Fill it in
        </NewButton>
      )}
    </>
  );
}

export function BuilderPage(): ReactElement {
  const query = useRead(formTemplates.get, { id: useRecordId() });
  const template = query.currentData;
  return (
    <Page
      title={template?.name ?? 'Form'}
      back={back}
      status={template && <PublishedState form={template} />}
      actions={template && <Actions template={template} />}
    >
      <Loaded query={query}>
        {(loaded) => (
          <WithAside aside={loaded.version > 1 && <Timeline id={loaded.id} />}>
            {loaded.actions.includes('edit') ? (
              <Builder key={loaded.id} template={loaded} />
            ) : (
              <Blank template={loaded} />
            )}
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
