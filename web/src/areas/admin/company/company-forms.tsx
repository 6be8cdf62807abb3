import { Fieldset, Grid, Text } from '@chakra-ui/react';
import { company, type CompanySettings, numberSeries, type SignUpPolicy } from '@fairlead/contracts';
import {
  Form,
  FormButtons,
  NoteField,
  notify,
  type OperationForm,
  optionsOf,
  SelectField,
  TextField,
  TickField,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { timeZoneOptions } from '../../../shared/masters/company-options';

export interface SettingsFormProps {
  settings: CompanySettings;
  onDone: () => void;
}

export const signUpPolicies: Record<SignUpPolicy, string> = {
  open: 'Open to anyone',
  domains: 'Open to addresses at given domains',
  closed: 'Closed: by invitation only',
};

const digitOptions = Array.from({ length: 9 }, (_each, index) => String(index + 1)).map((value) => ({
  value,
  label: value,
}));

function useSettingsForm<Values extends object>(
  { settings, onDone }: SettingsFormProps,
  values: Values,
  toInput?: (values: Values) => object,
): OperationForm {
  return useOperationForm({
    operation: company.update,
    record: settings,
    values,
    toInput,
    onDone: () => {
      notify('Settings saved');
      onDone();
    },
  });
}

export function DetailsForm(props: SettingsFormProps): ReactElement {
  const { name, address, taxNumber, timeZone } = props.settings;
  const form = useSettingsForm(props, { name, timeZone, address: address ?? '', taxNumber: taxNumber ?? '' });
  return (
    <Form form={form} guarded={false}>
      <TextField name="name" label="Name" autoFocus />
      <NoteField name="address" label="Address" />
      <TextField name="taxNumber" label="Tax number" />
      <SelectField
        name="timeZone"
        label="Time zone"
        hint="Every time is shown in it, and it decides which day a posting falls on."
        options={timeZoneOptions(timeZone)}
      />
      <FormButtons submit="Save" />
    </Form>
  );
}

export function SignUpForm(props: SettingsFormProps): ReactElement {
  const { signUp, signUpDomains } = props.settings;
  const form = useSettingsForm(props, { signUp, signUpDomains: signUpDomains.join(', ') }, (typed) => ({
    signUp: typed.signUp,
    signUpDomains: typed.signUp === 'domains' ? typed.signUpDomains.split(/[\s,;]+/).filter(Boolean) : undefined,
  }));
  const policy: unknown = useWatch({ control: form.fields.control, name: 'signUp' });
  return (
    <Form form={form} guarded={false}>
      <SelectField name="signUp" label="Sign-up is" options={optionsOf(signUpPolicies)} />
      {policy === 'domains' && (
        <TextField name="signUpDomains" label="Domains" hint="Such as example.com, with commas between them." />
      )}
      <FormButtons submit="Save" />
    </Form>
  );
}

export function NumberingForm(props: SettingsFormProps): ReactElement {
  const form = useSettingsForm(props, { numbering: props.settings.numbering }, ({ numbering }) => ({
    numbering: Object.fromEntries(
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-conversion -- a select gives text
      Object.entries(numbering).map(([series, format]) => [series, { ...format, digits: Number(format.digits) }]),
    ),
  }));
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">Documents keep the numbers that they have. A new prefix starts at 1.</Text>
      {Object.entries(numberSeries).map(([series, kind]) => (
        <Fieldset.Root key={series} size="sm">
          <Fieldset.Legend fontWeight="semibold">{kind}</Fieldset.Legend>
          <Grid templateColumns={{ base: '1fr 1fr', md: '1fr 1fr 1fr' }} gap="3" alignItems="end">
            <TextField name={`numbering.${series}.prefix`} label="Prefix" />
            <SelectField name={`numbering.${series}.digits`} label="Digits" options={digitOptions} />
            <TickField name={`numbering.${series}.yearly`} label="With the year" hint="Starts again each year" />
          </Grid>
        </Fieldset.Root>
      ))}
      <FormButtons submit="Save" />
    </Form>
  );
}
