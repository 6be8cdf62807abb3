import { Text } from '@chakra-ui/react';
import { InjuryOutcome, pages, ReportKind, type SafetyReport, safetyReports } from '@fairlead/contracts';
import { isSerious, NO_INJURY } from '@fairlead/rules';
import {
  Callout,
  type Choice,
  FieldRow,
  Form,
  FormButtons,
  FormPage,
  MomentField,
  NoteField,
  notify,
  optionsOrNone,
  SelectField,
  TextField,
  textsOf,
  TickField,
  useOperationForm,
  wordOptions,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { VesselField } from '../../../../shared/marine/pickers';
import { safetyLists } from '../../../../shared/safety/safety-parts';
import { useGoBack, WithVesselFromAddress } from '../../form-start';
import { PhotoChooser, sendReportPhotos } from '../photo-chooser';

const TYPED = ['title', 'at', 'location', 'description', 'injuredName', 'injuryOutcome', 'daysLost'] as const;

interface ReportFormProps {
  report: SafetyReport;
  onDone: () => void;
}

type Typed = Record<string, unknown>;

/** What is out of sight is not sent. */
function withoutHidden(values: Typed): Typed {
  return {
    ...values,
    ...(values.kind !== 'injury' && NO_INJURY),
    ...(values.anonymous === true && { injuredName: null }),
  };
}

function Details(): ReactElement {
  const [kind, anonymous] = useWatch({ name: ['kind', 'anonymous'] }) as [ReportKind, boolean];
  return (
    <>
      {kind === 'injury' && (
        <FieldRow>
          {!anonymous && <TextField name="injuredName" label="Who was hurt" />}
          <SelectField
            name="injuryOutcome"
            label="How bad"
            options={optionsOrNone(InjuryOutcome.options, 'Not known yet')}
          />
          <TextField name="daysLost" label="Days lost" inputMode="numeric" />
        </FieldRow>
      )}
      {!isSerious({ kind, serious: false }) && (
        <TickField name="serious" label="It is serious" hint="The designated person ashore is told at once." />
      )}
      <NoteField name="description" label="More about it" />
      <FieldRow>
        <TextField name="location" label="Where" />
        <MomentField name="at" label="When" hint="Now, when empty." />
      </FieldRow>
    </>
  );
}

function NewForm({ vessel }: { vessel: Choice | null }): ReactElement {
  const [navigate, goBack] = [useNavigate(), useGoBack()];
  const [photos, setPhotos] = useState<File[]>([]);
  const form = useOperationForm({
    operation: safetyReports.create,
    posts: { page: pages.safetyReport },
    draftName: 'safety-report',
    values: {
      ...textsOf<SafetyReport>(undefined, TYPED),
      vesselId: vessel,
      kind: 'near-miss',
      serious: false,
      anonymous: false,
    },
    toInput: withoutHidden,
    async onDone({ id, anonymous }) {
      await sendReportPhotos(id, photos);
      notify('Thank you. Your report is filed');
      // Opening it at once would tell the server who had filed it.
      if (anonymous) goBack(safetyLists.reports);
      else await navigate(pages.safetyReport(id), { replace: true });
    },
  });
  return (
    <Form form={form}>
      <TextField name="title" label="What happened" />
      <FieldRow>
        <SelectField name="kind" label="Kind" options={wordOptions(ReportKind.options)} />
        <VesselField />
      </FieldRow>
      <PhotoChooser photos={photos} onChange={setPhotos} />
      <TickField
        name="anonymous"
        label="File it without my name"
        hint="Nobody can see who filed it, ashore or aboard. Leave names out of what you write."
      />
      <Details />
      <FormButtons wide submit="File the report" />
    </Form>
  );
}

export function NewReportPage(): ReactElement {
  return (
    <FormPage title="File a safety report" back={{ to: safetyLists.reports, label: 'Safety reports' }}>
      <WithVesselFromAddress>{(vessel) => <NewForm vessel={vessel} />}</WithVesselFromAddress>
    </FormPage>
  );
}

export function EditReportForm({ report, onDone }: ReportFormProps): ReactElement {
  const { id, serious, anonymous } = report;
  const form = useOperationForm({
    operation: safetyReports.update,
    record: report,
    draftName: `safety-report.edit.${id}`,
    values: { ...textsOf(report, [...TYPED, 'kind']), serious, anonymous },
    toInput: withoutHidden,
    onDone,
  });
  return (
    <Form form={form}>
      {anonymous && <Callout status="info">This report is anonymous, but your change will bear your name.</Callout>}
      <TextField name="title" label="What happened" />
      <SelectField name="kind" label="Kind" options={wordOptions(ReportKind.options)} />
      <Details />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function InvestigationForm({ report, onDone }: ReportFormProps): ReactElement {
  const form = useOperationForm({
    operation: safetyReports.update,
    record: report,
    draftName: `safety-report.causes.${report.id}`,
    values: textsOf(report, ['immediateCause', 'rootCause', 'lesson']),
    onDone,
  });
  return (
    <Form form={form}>
      <NoteField name="immediateCause" label="Immediate cause" hint="What went wrong on the day." />
      <NoteField name="rootCause" label="Root cause" hint="What let that happen." />
      <NoteField name="lesson" label="Lesson" />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function LessonForm({ report, onDone }: ReportFormProps): ReactElement {
  const { kind, title, lesson, actions } = report;
  const form = useOperationForm({
    operation: safetyReports.sendLesson,
    record: report,
    values: { title: kind === 'injury' ? '' : title, lesson: lesson ?? '' },
    onDone,
  });
  return (
    <Form form={form} offered={actions.includes('send-lesson')}>
      <Text color="fg.muted">
        Everyone in the fleet reads these words, and nothing else of the report. Leave out names.
      </Text>
      <TextField name="title" label="Heading" />
      <NoteField name="lesson" label="Lesson" />
      <FormButtons submit="Send to the fleet" />
    </Form>
  );
}
