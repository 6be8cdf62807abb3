import { Button, Text } from '@chakra-ui/react';
import { type MonthClose, monthEnds, periodLock } from '@fairlead/contracts';
import {
  Callout,
  DecimalField,
  Form,
  formatDay,
  formatMonth,
  FormButtons,
  notify,
  notifyOfProblem,
  useOperationForm,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';

export function RunButton({
  operation,
  month,
  label,
}: {
  operation: typeof monthEnds.revalue;
  month: string;
  label: string;
}): ReactElement {
  const [isRunning, setIsRunning] = useState(false);
  async function run(): Promise<void> {
    setIsRunning(true);
    await write(operation, { month }).then(() => notify('Posted'), notifyOfProblem);
    setIsRunning(false);
  }
  return (
    <Button size="xs" variant="outline" loading={isRunning} onClick={() => void run()}>
      {label}
    </Button>
  );
}

export function ProceedsForm({
  close: { month, disposals },
  onDone,
}: {
  close: MonthClose;
  onDone: () => void;
}): ReactElement {
  const form = useOperationForm({
    operation: monthEnds.depreciate,
    values: { month, proceeds: disposals.map(({ assetId, proceeds }) => ({ assetId, amount: proceeds })) },
    toInput: ({ proceeds }) => ({
      month,
      proceeds: proceeds.map(({ assetId, amount }) => ({ assetId, amount: amount || '0' })),
    }),
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">
        Put the invoice for a sale on the account for proceeds of assets sold, and not on revenue.
      </Text>
      {disposals.map(({ assetId, name }, at) => (
        <DecimalField key={assetId} name={`proceeds.${at}.amount`} label={`${name} was sold for`} />
      ))}
      <FormButtons submit="Post depreciation and disposals" />
    </Form>
  );
}

export function LockForm({
  close,
  open,
  onDone,
}: {
  close: MonthClose;
  open: string[];
  onDone: () => void;
}): ReactElement {
  const form = useOperationForm({
    operation: periodLock.lock,
    values: { through: close.to },
    onDone: () => {
      notify(`${formatMonth(close.month)} is closed`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">
        Nothing can then be posted on or before {formatDay(close.to)}, in the books or in stock.
      </Text>
      {open.length > 0 && <Callout status="warning" title="Still open">{`${open.join(', ')}.`}</Callout>}
      <FormButtons submit={open.length > 0 ? 'Lock it all the same' : 'Lock it'} />
    </Form>
  );
}
