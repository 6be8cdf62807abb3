import { Stack } from '@chakra-ui/react';
import { type AssetSettings, assetSettings, InsuranceKind } from '@fairlead/contracts';
import {
  Callout,
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  Loaded,
  notify,
  Page,
  Panel,
  textsOf,
  TickListField,
  useOperationForm,
  useRead,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ASSETS_PATH } from '../../../shared/assets/asset-parts';

function SettingsForm({ settings }: { settings: AssetSettings }): ReactElement {
  const form = useOperationForm({
    operation: assetSettings.update,
    record: settings,
    values: {
      ...textsOf(settings, ['urgentDays', 'highDays', 'normalDays', 'lowDays', 'labourRate']),
      vesselCover: settings.vesselCover,
    },
    onDone: () => notify('The settings are saved'),
  });
  return (
    <Form form={form}>
      <Panel title="Days until a defect is due, by its priority">
        <FieldRow>
          <DecimalField name="urgentDays" label="Urgent" hint="0 is the day on which it is found." />
          <DecimalField name="highDays" label="High" />
          <DecimalField name="normalDays" label="Normal" />
          <DecimalField name="lowDays" label="Low" />
        </FieldRow>
      </Panel>
      <Panel title="Labour">
        <Stack maxW="xs">
          <DecimalField name="labourRate" label="Hourly rate" hint="For time that is recorded from now on." />
        </Stack>
      </Panel>
      <Panel title="Insurance">
        <TickListField
          name="vesselCover"
          label="Every vessel must hold"
          hint="A kind that she has held before is expected of her in any case."
          options={wordOptions(InsuranceKind.options)}
        />
      </Panel>
      {settings.actions.includes('edit') ? (
        <FormButtons submit="Save the settings" />
      ) : (
        <Callout status="info">
          These hold for the whole fleet, so someone who plans maintenance across the company sets them.
        </Callout>
      )}
    </Form>
  );
}

export function AssetSettingsPage(): ReactElement {
  const query = useRead(assetSettings.get, {});
  return (
    <Page title="Asset settings" back={{ to: ASSETS_PATH, label: 'Assets' }}>
      <Loaded query={query}>{(settings) => <SettingsForm key={settings.version} settings={settings} />}</Loaded>
    </Page>
  );
}
