import { Box, Grid } from '@chakra-ui/react';
import { type Hazard, pages, type RiskAssessment, riskAssessments } from '@fairlead/contracts';
import {
  type Choice,
  EntryCards,
  Form,
  FormButtons,
  FormPage,
  NoteField,
  type Option,
  Select,
  SelectField,
  TextField,
  textsOf,
  useOperationForm,
  useReadAll,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { VesselField } from '../../../../shared/marine/pickers';
import { RiskScore, safetyLists } from '../../../../shared/safety/safety-parts';
import { useSearchValue, WithVesselFromAddress } from '../../form-start';
import { LIKELIHOODS, SEVERITIES } from './risk-matrix';

const FIELDS = ['hazard', 'likelihood', 'severity', 'controls', 'likelihoodAfter', 'severityAfter'] as const;

const blankHazard = textsOf<Hazard>(undefined, FIELDS);

function typedHazards({ hazards }: RiskAssessment): Record<string, string>[] {
  return hazards.map((hazard) => textsOf(hazard, FIELDS));
}

function Scores({ entry, when }: { entry: string; when: '' | 'After' }): ReactElement {
  const names = [`${entry}.likelihood${when}`, `${entry}.severity${when}`] as const;
  const [likelihood, severity] = useWatch({ name: names }) as string[];
  const risk = Number(likelihood) * Number(severity);
  const options = (words: string[]): Option[] => [
    { value: '', label: 'Choose' },
    ...words.map((word, at) => ({ value: String(at + 1), label: `${at + 1} ${word}` })),
  ];
  const moment = when ? 'after' : 'before';
  return (
    <Grid templateColumns={{ base: '1fr 1fr', sm: '1fr 1fr 7rem' }} gap="3" alignItems="start">
      <SelectField name={names[0]} label={`Likelihood ${moment}`} options={options(LIKELIHOODS)} />
      <SelectField name={names[1]} label={`Severity ${moment}`} options={options(SEVERITIES)} />
      <Box mt={{ sm: '7' }} minH="6">
        {risk > 0 && <RiskScore risk={risk} />}
      </Box>
    </Grid>
  );
}

function RiskFields(): ReactElement {
  return (
    <>
      <TextField name="title" label="Work" />
      <EntryCards name="hazards" noun="Hazard" blank={blankHazard}>
        {(entry) => (
          <>
            <TextField name={`${entry}.hazard`} label="What can go wrong" />
            <Scores entry={entry} when="" />
            <NoteField name={`${entry}.controls`} label="Controls" />
            <Scores entry={entry} when="After" />
          </>
        )}
      </EntryCards>
    </>
  );
}

/** It adds to the hazards that are typed already. */
function FromLibrary(): ReactNode {
  const { getValues, setValue } = useFormContext<{ title: string; hazards: Record<string, string>[] }>();
  const library = useReadAll(riskAssessments.list, { inLibrary: true, status: 'in-force' }).data?.items ?? [];
  function take(id: string): void {
    const chosen = library.find((each) => each.id === id);
    if (!chosen) return;
    setValue('title', getValues('title') || chosen.title, { shouldDirty: true });
    setValue(
      'hazards',
      [...getValues('hazards').filter((typed) => Object.values(typed).some(Boolean)), ...typedHazards(chosen)],
      { shouldDirty: true },
    );
  }
  const options = [
    { value: '', label: 'Take hazards from the library' },
    ...library.map(({ id, title }) => ({ value: id, label: title })),
  ];
  return (
    library.length > 0 && <Select label="Take hazards from the library" value="" options={options} onChange={take} />
  );
}

function NewForm({ vessel }: { vessel: Choice | null }): ReactElement {
  const [navigate, given] = [useNavigate(), useSearchValue()];
  const [workOrderId, permitId] = [given('workOrderId'), given('permitId')];
  const form = useOperationForm({
    operation: riskAssessments.create,
    posts: { page: pages.riskAssessment, change: riskAssessments.update },
    draftName: `risk.${workOrderId || permitId || 'new'}`,
    values: { vesselId: vessel, workOrderId, permitId, title: '', hazards: [blankHazard] },
    onDone: ({ id }) => navigate(pages.riskAssessment(id), { replace: true }),
  });
  return (
    <Form form={form}>
      {!workOrderId && !permitId && <VesselField placeholder="None: for the library" />}
      <FromLibrary />
      <RiskFields />
      <FormButtons submit="Save the assessment" />
    </Form>
  );
}

export function NewRiskPage(): ReactElement {
  return (
    <FormPage title="New risk assessment" back={{ to: safetyLists.risks, label: 'Risk assessments' }}>
      <WithVesselFromAddress>{(vessel) => <NewForm vessel={vessel} />}</WithVesselFromAddress>
    </FormPage>
  );
}

export function EditRiskForm({ risk, onDone }: { risk: RiskAssessment; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: riskAssessments.update,
    record: risk,
    draftName: `risk.edit.${risk.id}`,
    values: { title: risk.title, hazards: typedHazards(risk) },
    onDone,
  });
  return (
    <Form form={form}>
      <RiskFields />
      <FormButtons submit="Save" />
    </Form>
  );
}
