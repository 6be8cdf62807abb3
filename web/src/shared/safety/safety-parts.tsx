import { HStack } from '@chakra-ui/react';
import {
  type FilledFormRow,
  type FormTemplate,
  formTemplates,
  inWords,
  pageOfRecord,
  pages,
  type Related,
} from '@fairlead/contracts';
import { bandOf } from '@fairlead/rules';
import {
  type Column,
  type FieldProps,
  Muted,
  RecordLink,
  SelectField,
  Status,
  TickField,
  type Tone,
  useMay,
  useReadAll,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';

export const safetyLists = {
  findings: '/dashboard/non-conformities',
  reports: '/dashboard/safety-reports',
  drills: '/dashboard/drills',
  forms: '/dashboard/forms',
  filledForms: '/dashboard/filled-forms',
  audits: '/dashboard/audits',
  risks: '/dashboard/risk-assessments',
  manual: '/dashboard/manual',
};

const TONES: Partial<Record<string, Tone>> = {
  open: 'waiting',
  draft: 'waiting',
  'awaiting-approval': 'waiting',
  resolved: 'moving',
  planned: 'moving',
  rejected: 'bad',
  verified: 'good',
  closed: 'good',
  finished: 'good',
  completed: 'good',
  held: 'good',
  'in-force': 'good',
};

export function SafetyStatus({ status }: { status: string }): ReactElement {
  return <Status tone={TONES[status] ?? 'neutral'}>{status === 'resolved' ? 'To verify' : inWords(status)}</Status>;
}

export const placeColumn: Column<{ vesselId: string | null; vesselName: string | null }> = {
  header: 'Vessel',
  from: 'md',
  cell: ({ vesselId, vesselName }) =>
    vesselId ? (
      <RecordLink quiet to={pages.vessel(vesselId)}>
        {vesselName}
      </RecordLink>
    ) : (
      <Muted>The office</Muted>
    ),
};

export function RelatedLink({ to }: { to: Related }): ReactElement {
  return <RecordLink to={pageOfRecord(to)}>{to.label}</RecordLink>;
}

const RISK_TONES = { low: 'good', medium: 'waiting', high: 'bad' } as const;

export function RiskScore({ risk }: { risk: number }): ReactElement {
  return <Status tone={RISK_TONES[bandOf(risk)]}>{`${risk}, ${bandOf(risk)}`}</Status>;
}

export function FilledStatus({ filled: { status, failures } }: { filled: FilledFormRow }): ReactElement {
  return (
    <HStack gap="1" wrap="wrap">
      {/* Green would read as a pass. */}
      {failures > 0 && status === 'finished' ? (
        <Status tone="neutral">Finished</Status>
      ) : (
        <SafetyStatus status={status} />
      )}
      {failures > 0 && status !== 'withdrawn' && <Status tone="bad">{failures} failed</Status>}
    </HStack>
  );
}

/** The forms that can be filled in. */
export function usePublishedForms(): FormTemplate[] {
  const all =
    useReadAll(formTemplates.list, useMay()('safety.read') ? { sort: 'name', active: true } : undefined).data?.items ??
    [];
  return all.filter(({ publishedVersion }) => publishedVersion > 0);
}

export function FormChoiceField(field: Omit<FieldProps, 'name'>): ReactElement {
  const options = usePublishedForms().map(({ id, name }) => ({ value: id, label: name }));
  const chosen = useWatch({ name: 'formId' }) as string;
  const kept =
    chosen && !options.some(({ value }) => value === chosen) ? [{ value: chosen, label: 'The one that it has' }] : [];
  return <SelectField {...field} name="formId" options={[{ value: '', label: 'None' }, ...kept, ...options]} />;
}

/** What a work order, a schedule or a kind of permit demands. */
export function PrecautionFields(): ReactElement {
  return (
    <>
      <FormChoiceField label="Form to fill in" hint="As part of the checklist." />
      <TickField name="needsRiskAssessment" label="The work needs a risk assessment" />
    </>
  );
}
