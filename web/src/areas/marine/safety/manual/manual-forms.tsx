import { Box, Button, Span, Textarea } from '@chakra-ui/react';
import { documents, manual, type ManualDocument, pages, vessels } from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  FieldRow,
  Form,
  FormButtons,
  FormPage,
  Labelled,
  MultiPickerField,
  named,
  NoteField,
  type PickerSource,
  TextField,
  TickField,
  TickListField,
  UploadArea,
  useOperationForm,
} from '@fairlead/web-kit';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useRuleOptions } from '../../../../shared/marine/pickers';
import { safetyLists } from '../../../../shared/safety/safety-parts';

interface ManualFormProps {
  document: ManualDocument;
  onDone: () => void;
}

const fleet: PickerSource = { list: vessels.list, filters: { active: true }, toChoice: choiceOf };

function DistributionFields(): ReactElement {
  return (
    <>
      <FieldRow>
        <TextField name="code" label="Code" />
        <TextField name="name" label="Name" />
      </FieldRow>
      <MultiPickerField name="vesselIds" label="Vessels" hint="The whole fleet, when none is chosen." source={fleet} />
      <TickListField
        name="rankIds"
        label="Who must read it"
        hint="Every rank, when none is ticked."
        options={useRuleOptions('rank')}
      />
    </>
  );
}

function TextOfRevision({ hint }: { hint: string }): ReactElement {
  return (
    <Labelled<string> name="text" label="Text" hint={hint}>
      {(control) => <Textarea size="sm" rows={12} bg="bg.panel" {...control} />}
    </Labelled>
  );
}

export function NewManualDocumentPage(): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: manual.create,
    posts: { page: pages.manualDocument },
    values: { code: '', name: '', vesselIds: [], rankIds: [], text: '' },
    onDone: ({ id }) => navigate(pages.manualDocument(id), { replace: true }),
  });
  return (
    <FormPage title="New controlled document" back={{ to: safetyLists.manual, label: 'Manual' }}>
      <Form form={form}>
        <DistributionFields />
        <TextOfRevision hint="Leave it empty if it is a file, and add that next." />
        <FormButtons submit="Add the document" />
      </Form>
    </FormPage>
  );
}

export function DistributionForm({ document, onDone }: ManualFormProps): ReactElement {
  const { code, name, active, rankIds } = document;
  const vesselIds = document.vessels.map((vessel) => ({ id: vessel.id, label: vessel.name }));
  const form = useOperationForm({
    operation: manual.update,
    record: document,
    values: { code, name, active, rankIds, vesselIds },
    onDone,
  });
  return (
    <Form form={form}>
      <DistributionFields />
      <TickField name="active" label="It is in use" />
      <FormButtons submit="Save" />
    </Form>
  );
}

function FileField({ recordId }: { recordId: string }): ReactElement {
  return (
    <Labelled<Choice | null> name="documentId" label="File">
      {({ value, onChange }) =>
        value ? (
          <Button
            size="xs"
            variant="subtle"
            maxW="full"
            aria-label={`Remove ${value.label}`}
            onClick={() => onChange(null)}
          >
            <Span truncate>{value.label}</Span> <X />
          </Button>
        ) : (
          <Box w="full">
            <UploadArea
              operation={documents.create}
              inputFor={({ name }) => ({ fileName: name, recordId, category: 'manual' as const, keptAboard: true })}
              onDone={({ id, fileName }) => onChange({ id, label: fileName })}
            />
          </Box>
        )
      }
    </Labelled>
  );
}

export function RevisionForm({ document, onDone }: ManualFormProps): ReactElement {
  const { id, draft, current, actions } = document;
  const { text, file } = draft ?? current ?? {};
  const form = useOperationForm({
    operation: manual.revise,
    record: document,
    edits: true,
    draftName: `manual.${id}`,
    values: { text: text ?? '', documentId: named(file?.documentId, file?.fileName), changes: draft?.changes ?? '' },
    onDone,
  });
  return (
    <Form form={form} offered={actions.includes('revise')}>
      <TextOfRevision hint="A revision is text, a file, or both." />
      <FileField recordId={id} />
      <NoteField name="changes" label="What is new in it" />
      <FormButtons submit="Save the draft" />
    </Form>
  );
}
