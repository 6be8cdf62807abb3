import { Text } from '@chakra-ui/react';
import { type Assignment, assignments } from '@fairlead/contracts';
import {
  DateField,
  DecimalField,
  FieldRow,
  Form,
  formatDayCount,
  FormButtons,
  NoteField,
  notify,
  TextField,
  textsOf,
  useOperationForm,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { RuleField } from '../../../shared/marine/pickers';
import { CancelPlansField, OverrideField } from './trip-parts';

interface TripFormProps {
  trip: Assignment;
  onDone: () => void;
}

export function EditTripForm({ trip, onDone }: TripFormProps): ReactElement {
  const form = useOperationForm({
    operation: assignments.update,
    record: trip,
    values: { ...textsOf(trip, ['rankId', 'startsOn', 'endsOn', 'note']), overrideReason: '' },
    onDone,
  });
  return (
    <Form form={form}>
      <RuleField of="rank" name="rankId" label="Post" />
      <FieldRow>
        <TextField name="startsOn" label="Joins" type="date" />
        <TextField name="endsOn" label="Leaves" type="date" />
      </FieldRow>
      <NoteField name="note" label="Note" />
      <OverrideField form={form} />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function RotationForm({ trip, onDone }: TripFormProps): ReactElement {
  const form = useOperationForm({
    operation: assignments.repeat,
    record: trip,
    values: { daysOff: String(trip.days), times: '5', overrideReason: '' },
    onDone: ({ items }) => {
      notify(items.length === 1 ? 'One more trip is planned' : `${items.length} more trips are planned`);
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Text color="fg.muted">Each further trip lasts {formatDayCount(trip.days)}, as this one does.</Text>
      <FieldRow>
        <DecimalField name="daysOff" label="Days off between trips" />
        <DecimalField name="times" label="Further trips" />
      </FieldRow>
      <OverrideField form={form} />
      <FormButtons submit="Plan the rotation" />
    </Form>
  );
}

export function SigningForm({ trip, onDone }: TripFormProps): ReactElement {
  const isJoining = trip.status === 'planned';
  const today = useToday();
  const form = useOperationForm({
    operation: isJoining ? assignments.signOn : assignments.signOff,
    record: trip,
    values: { date: isJoining && trip.startsOn < today ? trip.startsOn : today, cancelsPlans: false },
    onDone,
  });
  return (
    <Form form={form}>
      <DateField
        name="date"
        label={isJoining ? 'Joined on' : 'Left on'}
        hint="Payroll and sea service count from this."
      />
      <CancelPlansField form={form} />
      <FormButtons submit={isJoining ? 'Sign on' : 'Sign off'} />
    </Form>
  );
}
