import { type Retention, retention } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Facts,
  FieldRow,
  Form,
  FormButtons,
  Loaded,
  notify,
  Panel,
  TextField,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const keptFor = (days: number | null): string => (days === null ? 'For good' : `At least ${days} days`);

export function RetentionPanel(): ReactElement {
  const query = useRead(retention.get, {});
  const kept = query.currentData;
  return (
    <Panel
      title="How long readings are kept"
      action={
        kept?.actions.includes('edit') && (
          <DialogButton label="Change" title="How long readings are kept">
            {(close) => <RetentionForm kept={kept} onDone={close} />}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ readingDays, rollUpDays }) => (
          <Facts facts={{ 'Every reading': keptFor(readingDays), 'Roll-ups for charts': keptFor(rollUpDays) }} />
        )}
      </Loaded>
    </Panel>
  );
}

function RetentionForm({ kept, onDone }: { kept: Retention; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: retention.update,
    record: kept,
    values: { readingDays: String(kept.readingDays ?? ''), rollUpDays: String(kept.rollUpDays ?? '') },
    onDone: () => {
      notify('Retention saved');
      onDone();
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="readingDays" label="Days to keep every reading" placeholder="For good" autoFocus />
        <TextField name="rollUpDays" label="Days to keep roll-ups" placeholder="For good" />
      </FieldRow>
      <Callout status="warning">Whole months that are older are deleted within the hour, for good.</Callout>
      <FormButtons submit="Save" />
    </Form>
  );
}
