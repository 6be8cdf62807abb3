import { Box, Fieldset, Grid, Stack, Text } from '@chakra-ui/react';
import { type BillingSettings, billingSettings, ledgerAccounts, monthNames } from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  Form,
  formatDate,
  FormButtons,
  Loaded,
  NoteField,
  notify,
  Page,
  Panel,
  SelectField,
  TextField,
  TickField,
  useOperationForm,
  useRead,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Timeline } from '../../../shared/records/timeline';

const MONTHS = monthNames.map((_name, at) => ({
  value: String(at + 1),
  label: formatDate(`2000-${String(at + 1).padStart(2, '0')}`, { month: 'long' }),
}));

function SettingsForm({ settings }: { settings: BillingSettings }): ReactElement {
  const mayEdit = settings.actions.includes('edit');
  const form = useOperationForm({
    operation: billingSettings.update,
    record: settings,
    values: {
      ...settings,
      country: settings.country ?? '',
      bankAccount: settings.bankAccount ?? '',
      bic: settings.bic ?? '',
      bankDetails: settings.bankDetails ?? '',
      paymentTermsDays: String(settings.paymentTermsDays),
      yearStartMonth: String(settings.yearStartMonth),
      reminderDays: settings.reminderDays.join(', '),
    },
    toInput: (values) => ({ ...values, reminderDays: values.reminderDays.split(/[\s,;]+/).filter(Boolean) }),
    fieldOf: (path) => path.replace(/^(reminderDays)\..*/, '$1'),
    onDone: () => notify('Billing settings saved'),
  });

  return (
    <Form form={form} readOnly={!mayEdit}>
      <Fieldset.Root disabled={!mayEdit} spaceY="4">
        <Panel title="On invoices">
          <Stack gap="4">
            <FieldRow>
              <TextField name="bankAccount" label="IBAN or account number" />
              <TextField name="bic" label="BIC" />
              <TextField name="country" label="Our country" hint="Two letters. Electronic invoices need it." />
              <TextField name="paymentTermsDays" label="Usual payment terms (days)" />
            </FieldRow>
            <NoteField name="bankDetails" label="Further bank details" />
          </Stack>
        </Panel>
        <Panel title="By itself">
          <Stack gap="4">
            <TickField
              name="runsIssue"
              label="Billing runs issue their invoices"
              hint="Otherwise they leave drafts to check."
            />
            <TickField
              name="remindersOn"
              label="Mail reminders of overdue invoices"
              hint="To each customer's e-mail address."
            />
            <FieldRow>
              <TextField name="reminderDays" label="Remind at days overdue" hint="Such as 7, 21, 45." />
              <DecimalField
                name="priceTolerance"
                label="Price tolerance %"
                hint="A bill that is further from its order is held."
              />
            </FieldRow>
          </Stack>
        </Panel>
        <Panel title="The books">
          <Stack gap="4">
            <Box maxW="xs">
              <SelectField name="yearStartMonth" label="The financial year starts in" options={MONTHS} />
            </Box>
            <Text color="fg.muted">
              These are the accounts that Fairlead posts to. The code of another account of the chart moves all of those
              lines there. Any other code becomes the account's new one.
            </Text>
            <Grid templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="4">
              {Object.entries(ledgerAccounts).map(([account, { name }]) => (
                <TextField key={account} name={`accountCodes.${account}`} label={name} />
              ))}
            </Grid>
          </Stack>
        </Panel>
      </Fieldset.Root>
      {mayEdit && <FormButtons submit="Save settings" />}
    </Form>
  );
}

export function BillingSettingsPage(): ReactElement {
  return (
    <Page title="Billing settings">
      <Loaded query={useRead(billingSettings.get, {})}>
        {(settings) => (
          // Until they are first saved, the settings have no history.
          <WithAside aside={settings.version > 1 && <Timeline id={settings.id} />}>
            <SettingsForm key={settings.version} settings={settings} />
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
