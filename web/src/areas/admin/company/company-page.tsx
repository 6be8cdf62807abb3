import { Grid, Stack, Text } from '@chakra-ui/react';
import { company, type CompanySettings, formatNumber, numberFormatOf, numberSeries } from '@fairlead/contracts';
import { DialogButton, Facts, Loaded, Page, Panel, useRead, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { currencyName } from '../../../shared/masters/company-options';
import { Timeline } from '../../../shared/records/timeline';
import { DetailsForm, NumberingForm, type SettingsFormProps, SignUpForm, signUpPolicies } from './company-forms';
import { LogoPanel } from './logo-panel';

/** What do our documents say about us, and who may ask to join? */
export function CompanyPage(): ReactElement {
  const query = useRead(company.get, {});
  return (
    <Page title="Company">
      <Loaded query={query}>{(settings) => <Settings settings={settings} />}</Loaded>
    </Page>
  );
}

function Settings({ settings }: { settings: CompanySettings }): ReactElement {
  const { name, address, taxNumber, baseCurrency, timeZone, signUp, signUpDomains, numbering, actions } = settings;
  const year = useToday().slice(0, 4);
  const mayEdit = actions.includes('edit');
  const firstNumbers = Object.entries(numberSeries).map(([series, kind]): [string, string] => [
    kind,
    formatNumber(numberFormatOf(numbering, series), year, 1),
  ]);

  const editor = (title: string, Editor: (props: SettingsFormProps) => ReactElement, wide = false): ReactElement => (
    <DialogButton label={`Edit ${title.toLowerCase()}`} title={title} offered={mayEdit} wide={wide}>
      {(close) => <Editor settings={settings} onDone={close} />}
    </DialogButton>
  );

  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 2fr) minmax(0, 1fr)' }} gap="5" alignItems="start">
      <Stack gap="5">
        <Panel title="Details" action={editor('Details', DetailsForm)}>
          <Facts
            facts={{
              Name: name,
              Address: address,
              'Tax number': taxNumber,
              'Base currency': `${baseCurrency}, ${currencyName(baseCurrency)}`,
              'Time zone': timeZone.replaceAll('_', ' '),
            }}
          />
        </Panel>
        <Panel title="Numbering" action={editor('Numbering', NumberingForm, true)}>
          <Facts facts={Object.fromEntries(firstNumbers)} />
        </Panel>
        <Panel title="Sign-up" action={editor('Sign-up', SignUpForm)}>
          <Text fontWeight="medium">
            {signUpPolicies[signUp]}
            {signUp === 'domains' && `: ${signUpDomains.join(', ')}`}
          </Text>
          <Text color="fg.muted">Whoever signs up sees nothing until an administrator gives them a role.</Text>
        </Panel>
        <Timeline id={settings.id} />
      </Stack>
      <LogoPanel mayEdit={mayEdit} />
    </Grid>
  );
}
