import { Box } from '@chakra-ui/react';
import { type CustomField, customFields } from '@fairlead/contracts';
import {
  FieldRow,
  Form,
  FormButtons,
  NoteField,
  notify,
  optionsOf,
  SelectField,
  TextField,
  TickField,
  useOperationForm,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { recordTypeOptions, typeLabels } from './custom-field-words';

const recordTypeChoices = [{ value: '', label: 'Choose...' }, ...recordTypeOptions];
const typeOptions = optionsOf(typeLabels);

function FieldsOfItsType(): ReactElement {
  const type = useWatch({ name: 'type' }) as string;
  return (
    <>
      {type === 'choice' && (
        <NoteField
          name="choices"
          label="Choices"
          rows={5}
          hint="One on each line. A record keeps a choice that you remove."
        />
      )}
      {type === 'date' && (
        <TickField
          name="onCalendar"
          label="Put on the expiry calendar"
          hint="For a date on which something runs out."
        />
      )}
    </>
  );
}

interface CustomFieldFormProps {
  field?: CustomField;
  /** The type of record to suggest for a new field. */
  recordType?: string;
  onDone: () => void;
}

export function CustomFieldForm({ field, recordType = '', onDone }: CustomFieldFormProps): ReactElement {
  const form = useOperationForm({
    operation: field ? customFields.update : customFields.create,
    posts: field ? undefined : { change: customFields.update },
    record: field,
    values: {
      recordType: field?.recordType ?? recordType,
      label: field?.label ?? '',
      type: field?.type ?? 'text',
      key: field?.key ?? '',
      choices: field?.choices.join('\n') ?? '',
      onCalendar: field?.onCalendar ?? false,
    },
    toInput: ({ choices, onCalendar, ...values }) => ({
      ...values,
      choices: values.type === 'choice' ? choices.split('\n').flatMap((choice) => choice.trim() || []) : undefined,
      onCalendar: values.type === 'date' && onCalendar,
    }),
    onDone: ({ label }) => {
      notify(`${label} ${field ? 'saved' : 'added'}`);
      onDone();
    },
  });

  return (
    <Form form={form}>
      {!field && (
        <FieldRow>
          <SelectField name="recordType" label="Record type" options={recordTypeChoices} />
          <SelectField name="type" label="Holds" options={typeOptions} hint="This can't be changed later." />
        </FieldRow>
      )}
      <TextField name="label" label="Label" hint="Everyone who may open the record sees it. Imports match it." />
      <FieldsOfItsType />
      {!field && <TextField name="key" label="Key" hint="Its name in the API. Leave it empty to follow the label." />}
      <FormButtons submit={field ? 'Save' : 'Add field'}>
        {field && (
          <Box me="auto">
            <VerbButton
              record={field}
              operation={field.retired ? customFields.reinstate : customFields.retire}
              label={field.retired ? 'Reinstate' : 'Retire'}
              done={`${field.label} ${field.retired ? 'is in use again' : 'is off the forms. Its values are kept'}`}
              onDone={form.hasUnsaved ? undefined : onDone}
            />
          </Box>
        )}
      </FormButtons>
    </Form>
  );
}
