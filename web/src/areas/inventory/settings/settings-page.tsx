import { Grid, HStack, Text } from '@chakra-ui/react';
import { periodLock, type StockSettings, stockSettings } from '@fairlead/contracts';
import {
  DateField,
  daysOfMonth,
  DecimalField,
  DialogButton,
  Form,
  formatDay,
  formatQuantity,
  FormButtons,
  Loaded,
  NoteField,
  notify,
  Page,
  Panel,
  shiftMonth,
  useOperationForm,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Timeline } from '../../../shared/records/timeline';

interface ChangeProps {
  settings: StockSettings;
  onDone: () => void;
}

/** Which days can still be posted to, and how much may arrive over an order? */
export function StockSettingsPage(): ReactElement {
  return (
    <Page title="Period lock and tolerance">
      <Loaded query={useRead(stockSettings.get, {})}>
        {(settings) => (
          <>
            <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: '1fr 1fr' }} gap="5">
              <LockPanel settings={settings} />
              <Panel
                title="Over-receipt tolerance"
                action={
                  <DialogButton
                    label="Change"
                    title="Over-receipt tolerance"
                    offered={settings.actions.includes('edit')}
                  >
                    {(close) => <ToleranceForm settings={settings} onDone={close} />}
                  </DialogButton>
                }
              >
                <Text fontSize="xl" fontWeight="semibold">
                  {formatQuantity(settings.receiptTolerance)}%
                </Text>
                <Text color="fg.muted">
                  How much more than was ordered a line may take, over all its receipts. An item can have its own.
                </Text>
              </Panel>
            </Grid>
            {settings.version > 1 && <Timeline id={settings.id} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function LockPanel({ settings }: { settings: StockSettings }): ReactElement {
  const { actions, lockedThrough } = settings;
  const buttons = (
    <HStack>
      <DialogButton label="Reopen" title="Reopen locked days" offered={actions.includes('reopen')}>
        {(close) => <ReopenForm settings={settings} onDone={close} />}
      </DialogButton>
      <DialogButton label="Lock a period" title="Lock a period" offered={actions.includes('lock')}>
        {(close) => <LockForm settings={settings} onDone={close} />}
      </DialogButton>
    </HStack>
  );
  return (
    <Panel title="Period lock" action={buttons}>
      <Text fontSize="xl" fontWeight="semibold">
        {lockedThrough ? `Locked through ${formatDay(lockedThrough)}` : 'Every day is open'}
      </Text>
      <Text color="fg.muted">
        No posting takes effect on a locked day, so its stock and value stay as they were reported.
      </Text>
    </Panel>
  );
}

function LockForm({ settings: { version }, onDone }: ChangeProps): ReactElement {
  const lastMonth = shiftMonth(useToday().slice(0, 7), -1);
  const form = useOperationForm({
    operation: periodLock.lock,
    record: { version },
    values: { through: daysOfMonth(lastMonth).to },
    onDone: () => {
      notify('The period is locked');
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <DateField name="through" label="Lock up to and including" />
      <FormButtons submit="Lock" />
    </Form>
  );
}

function ReopenForm({ settings: { version, lockedThrough }, onDone }: ChangeProps): ReactElement {
  const form = useOperationForm({
    operation: periodLock.reopen,
    record: { version },
    values: { from: lockedThrough?.replace(/\d\d$/, '01') ?? '', reason: '' },
    onDone: () => {
      notify('The period is open again');
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <DateField name="from" label="Open again from" />
      <NoteField name="reason" label="Reason" hint="Auditors see it, with your name, among the overrides." />
      <FormButtons submit="Reopen" />
    </Form>
  );
}

function ToleranceForm({ settings: { version, receiptTolerance }, onDone }: ChangeProps): ReactElement {
  const form = useOperationForm({
    operation: stockSettings.update,
    record: { version },
    values: { receiptTolerance },
    onDone: () => {
      notify('Tolerance saved');
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <DecimalField name="receiptTolerance" label="Tolerance %" hint="At 10, an order for 100 takes 110 and not 111." />
      <FormButtons submit="Save" />
    </Form>
  );
}
