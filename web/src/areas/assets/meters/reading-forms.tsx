import { Text } from '@chakra-ui/react';
import { type Meter, type MeterReading, meters, pages } from '@fairlead/contracts';
import {
  DecimalField,
  DialogButton,
  FieldRow,
  Form,
  formatQuantity,
  FormButtons,
  MomentField,
  NoteField,
  notify,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

interface MeterProps {
  meter: Meter;
  onDone: () => void;
}

function ReadingForm({ meter: { id, dial, unit }, onDone }: MeterProps): ReactElement {
  const form = useOperationForm({
    operation: meters.read,
    values: { id, value: '', at: '' },
    posts: { page: () => pages.meter(id) },
    draftName: `reading ${id}`,
    onDone: ({ lifetime }) => {
      notify('Reading recorded', lifetime ? `${formatQuantity(lifetime)} ${unit} in all` : undefined);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DecimalField
        name="value"
        label="The meter shows"
        hint={dial ? `It last showed ${formatQuantity(dial)} ${unit}.` : undefined}
      />
      <MomentField name="at" label="Read at" hint="Now, if left empty." />
      <FormButtons submit="Record reading" />
    </Form>
  );
}

export function ReadButton({ meter, primary }: { meter: Meter; primary?: boolean }): ReactElement {
  const look = primary ? ({ size: 'sm', variant: 'solid' } as const) : {};
  return (
    <DialogButton
      {...look}
      label="Read"
      draftName={`reading ${meter.id}`}
      title={`${meter.name} of ${meter.assetName}`}
      offered={meter.actions.includes('read')}
    >
      {(close) => <ReadingForm meter={meter} onDone={close} />}
    </DialogButton>
  );
}

export function ReplacementForm({ meter: { id, dial }, onDone }: MeterProps): ReactElement {
  const form = useOperationForm({
    operation: meters.replace,
    values: { id, finalValue: dial ?? '', value: '0', at: '', note: '' },
    onDone: () => {
      notify('Replacement recorded');
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">The lifetime total runs on, and so do the schedules that count on it.</Text>
      <FieldRow>
        <DecimalField name="finalValue" label="The old meter ended at" />
        <DecimalField name="value" label="The new meter began at" />
      </FieldRow>
      <MomentField name="at" label="Replaced at" hint="Now, if left empty." />
      <NoteField name="note" label="Note" />
      <FormButtons submit="Record replacement" />
    </Form>
  );
}

export function CorrectionForm({ reading, onDone }: { reading: MeterReading; onDone: () => void }): ReactElement {
  const { id: readingId, meterId: id, value, finalValue } = reading;
  const form = useOperationForm({
    operation: meters.correct,
    values: { id, readingId, value, finalValue: finalValue ?? '', reason: '' },
    onDone: () => {
      notify('Reading corrected');
      onDone();
    },
  });
  return (
    <Form form={form}>
      {finalValue !== null && <DecimalField name="finalValue" label="The old meter ended at" />}
      <DecimalField name="value" label={finalValue === null ? 'The meter showed' : 'The new meter began at'} />
      <NoteField name="reason" label="Reason" />
      <FormButtons submit="Correct reading" />
    </Form>
  );
}

const DECISIONS = {
  discard: {
    operation: meters.discard,
    submit: 'Strike out',
    consequence: 'It stays in the list, and counts for nothing.',
  },
  reset: {
    operation: meters.acceptAsReset,
    submit: 'Accept as a reset',
    consequence:
      'The count starts again from this figure, and the total runs on. Later held readings are judged again.',
  },
};

export function DecisionForm(props: {
  reading: MeterReading;
  decision: keyof typeof DECISIONS;
  onDone: () => void;
}): ReactElement {
  const { operation, submit, consequence } = DECISIONS[props.decision];
  const values = { id: props.reading.meterId, readingId: props.reading.id };
  const form = useOperationForm({ operation, values, onDone: props.onDone });
  return (
    <Form form={form}>
      <Text color="fg.muted">{consequence}</Text>
      <FormButtons submit={submit} />
    </Form>
  );
}
