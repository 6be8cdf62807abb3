import {
  assets,
  FindingSource,
  Grade,
  inWords,
  nonConformities,
  type NonConformity,
  pageOfRecord,
  pages,
  type Person,
} from '@fairlead/contracts';
import {
  type Choice,
  DateField,
  FieldRow,
  Form,
  FormButtons,
  FormPage,
  named,
  NoteField,
  PickerField,
  type PickerSource,
  SelectField,
  TextField,
  textsOf,
  TickField,
  useMay,
  useOperationForm,
  useProfile,
  useWasRefused,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../../shared/assets/pickers';
import { VesselField } from '../../../../shared/marine/pickers';
import { safetyLists } from '../../../../shared/safety/safety-parts';
import { useSearchValue, WithVesselFromAddress } from '../../form-start';

const TYPED = ['title', 'description', 'reference', 'raisedOn', 'dueOn', 'cause', 'action', 'evidence'] as const;

const colleagues: PickerSource = { list: assets.people, toChoice: ({ id, name }: Person) => ({ id, label: name }) };

const sources = FindingSource.options.map((value) => ({
  value,
  label: value === 'class' ? 'Class (a condition of class)' : inWords(value),
}));

interface FindingFormProps {
  finding: NonConformity;
  onDone: () => void;
}

function FindingFields(): ReactElement {
  return (
    <>
      <TextField name="title" label="What was found" />
      <FieldRow>
        <SelectField name="source" label="Source" options={sources} />
        <SelectField name="grade" label="Grade" hint="A major one stops her." options={wordOptions(Grade.options)} />
        <TextField name="reference" label="Reference" hint="The inspector's own." />
      </FieldRow>
      <TickField name="detention" label="She is detained for it" />
      <FieldRow>
        <DateField name="raisedOn" label="Raised on" />
        <TextField name="dueOn" label="Due on" type="date" hint="In 30 days, when empty." />
        {useMay()('asset.read') && <PickerField name="ownerId" label="Owner" source={colleagues} />}
      </FieldRow>
      <NoteField name="description" label="Details" />
    </>
  );
}

function NewForm({ vessel }: { vessel: Choice | null }): ReactElement {
  const [navigate, given, { id, name }] = [useNavigate(), useSearchValue(), useProfile()];
  const [auditId, reportId] = [given('auditId'), given('reportId')];
  const form = useOperationForm({
    operation: nonConformities.create,
    posts: { page: pages.nonConformity, change: nonConformities.update },
    draftName: `finding.${auditId || reportId || 'new'}`,
    values: {
      ...textsOf<NonConformity>(undefined, TYPED),
      vesselId: vessel,
      auditId,
      reportId,
      ownerId: named(id, name),
      source: FindingSource.safeParse(given('source')).data ?? 'internal-audit',
      grade: 'minor',
      detention: false,
    },
    onDone: (finding) =>
      navigate(finding.origin ? pageOfRecord(finding.origin) : pages.nonConformity(finding.id), { replace: true }),
  });
  return (
    <Form form={form}>
      {!auditId && !reportId && <VesselField placeholder="The office" />}
      <FindingFields />
      <FormButtons submit="Raise the finding" />
    </Form>
  );
}

export function NewFindingPage(): ReactElement {
  return (
    <FormPage title="New finding" back={{ to: safetyLists.findings, label: 'Non-conformities' }}>
      <WithVesselFromAddress>{(vessel) => <NewForm vessel={vessel} />}</WithVesselFromAddress>
    </FormPage>
  );
}

export function EditFindingForm({ finding, onDone }: FindingFormProps): ReactElement {
  const { id, owner, detention } = finding;
  const form = useOperationForm({
    operation: nonConformities.update,
    record: finding,
    draftName: `finding.edit.${id}`,
    values: {
      ...textsOf(finding, [...TYPED, 'source', 'grade']),
      detention,
      ownerId: named(owner?.id, owner?.name),
      reason: '',
    },
    onDone,
  });
  return (
    <Form form={form}>
      <FindingFields />
      <NoteField name="cause" label="Cause" />
      <NoteField name="action" label="Corrective action" />
      {useWasRefused(form, 'needs-approval') && (
        <NoteField
          name="reason"
          label="Reason, for whoever agrees"
          hint="The rest is saved now. This part waits for a second person."
        />
      )}
      <FormButtons submit="Save" />
    </Form>
  );
}

export function ResolveForm({ finding, onDone }: FindingFormProps): ReactElement {
  const form = useOperationForm({
    operation: nonConformities.resolve,
    record: finding,
    edits: true,
    draftName: `finding.resolve.${finding.id}`,
    values: { ...textsOf(finding, ['cause', 'action', 'evidence']), date: '' },
    onDone,
  });
  return (
    <Form form={form} offered={finding.actions.includes('resolve')}>
      <NoteField name="cause" label="Cause" />
      <NoteField name="action" label="Corrective action" />
      <NoteField
        name="evidence"
        label="Evidence"
        hint="What shows that it is put right. Add photos and papers on its page."
      />
      <DateField name="date" label="Resolved on" hint="Today, when empty." />
      <FormButtons submit="Resolve" />
    </Form>
  );
}

export function RaiseWorkForm({ finding, onDone }: FindingFormProps): ReactElement {
  const form = useOperationForm({
    operation: nonConformities.raiseWork,
    record: finding,
    values: { assetId: null },
    onDone,
  });
  return (
    <Form form={form} offered={finding.actions.includes('raise-work')}>
      <AssetField
        name="assetId"
        label="Equipment"
        placeholder={finding.vesselName ?? undefined}
        hint="Parts are planned, ordered and issued on the work order."
      />
      <FormButtons submit="Raise work order" />
    </Form>
  );
}
