import { AuditKind, pages, type SafetyAudit, safetyAudits } from '@fairlead/contracts';
import { earlierOf } from '@fairlead/rules';
import {
  type Choice,
  DateField,
  FieldRow,
  Form,
  FormButtons,
  FormPage,
  NoteField,
  SelectField,
  TextField,
  textsOf,
  useOperationForm,
  useToday,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { VesselField } from '../../../../shared/marine/pickers';
import { FormChoiceField, safetyLists } from '../../../../shared/safety/safety-parts';
import { WithVesselFromAddress } from '../../form-start';

interface AuditFormProps {
  audit: SafetyAudit;
  onDone: () => void;
}

function PlanFields(): ReactElement {
  return (
    <FieldRow>
      <TextField name="plannedOn" label="Day" type="date" />
      <TextField name="auditor" label="Auditor" />
      <FormChoiceField label="Carried out from" hint="Its failed answers raise findings." />
    </FieldRow>
  );
}

function NewForm({ vessel }: { vessel: Choice | null }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: safetyAudits.create,
    posts: { page: pages.safetyAudit, change: safetyAudits.update },
    draftName: 'audit',
    values: { vesselId: vessel, kind: 'internal-audit', plannedOn: useToday(), auditor: '', formId: '' },
    onDone: ({ id }) => navigate(pages.safetyAudit(id), { replace: true }),
  });
  return (
    <Form form={form}>
      <FieldRow>
        <VesselField placeholder="The office" />
        <SelectField name="kind" label="Kind" options={wordOptions(AuditKind.options)} />
      </FieldRow>
      <PlanFields />
      <FormButtons submit="Plan the audit" />
    </Form>
  );
}

export function NewAuditPage(): ReactElement {
  return (
    <FormPage title="New audit or inspection" back={{ to: safetyLists.audits, label: 'Audits and inspections' }}>
      <WithVesselFromAddress>{(vessel) => <NewForm vessel={vessel} />}</WithVesselFromAddress>
    </FormPage>
  );
}

export function EditAuditForm({ audit, onDone }: AuditFormProps): ReactElement {
  const form = useOperationForm({
    operation: safetyAudits.update,
    record: audit,
    values: textsOf(audit, ['plannedOn', 'auditor', 'formId']),
    onDone,
  });
  return (
    <Form form={form}>
      <PlanFields />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function CompleteAuditForm({ audit, onDone }: AuditFormProps): ReactElement {
  const { id, plannedOn, summary, actions } = audit;
  const form = useOperationForm({
    operation: safetyAudits.complete,
    record: audit,
    draftName: `audit.complete.${id}`,
    values: { date: earlierOf(plannedOn, useToday()), summary: summary ?? '' },
    onDone,
  });
  return (
    <Form form={form} offered={actions.includes('complete')}>
      <DateField name="date" label="Done on" />
      <NoteField name="summary" label="Summary" />
      <FormButtons submit="Complete audit" />
    </Form>
  );
}
