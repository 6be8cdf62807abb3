import { type PurchaseOrder, purchaseOrders, quoteRules } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  DialogButton,
  Form,
  FormButtons,
  NoteField,
  TickField,
  useOperationForm,
  useRead,
  useWasRefused,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

function WaiverForm({ order, onDone }: { order: PurchaseOrder; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: purchaseOrders.submit,
    record: order,
    values: { waiver: '', despiteNoPrice: false },
    onDone,
  });
  const asksAboutPrice = useWasRefused(form, 'no-price');
  return (
    <Form form={form} guarded={false}>
      <NoteField name="waiver" label="Why there are too few quotes" hint="Approvers see this." />
      {asksAboutPrice && <TickField name="despiteNoPrice" label="What has no price is free" />}
      <FormButtons submit="Submit" />
    </Form>
  );
}

/** For a draft that may be above the rule for quotes, where that rule takes a reason instead. */
export function WaiverButton({ order }: { order: PurchaseOrder }): ReactElement {
  const rule = useRead(quoteRules.get, {}).data;
  // A draft in a foreign currency has no rate yet.
  const mayBeAbove =
    order.exchangeRate === null ||
    decimal(order.net)
      .times(order.exchangeRate)
      .greaterThan(rule?.above ?? '0');
  const offered = Boolean(rule?.waivable && rule.above) && mayBeAbove && !order.sourcing?.waiver;
  return (
    <DialogButton
      size="sm"
      variant="ghost"
      label="Submit without quotes"
      title={`Submit ${order.number}`}
      offered={offered}
    >
      {(close) => <WaiverForm order={order} onDone={close} />}
    </DialogButton>
  );
}
