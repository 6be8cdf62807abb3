import { assetPrintouts, pages, type WorkOrder, workOrders } from '@fairlead/contracts';
import {
  DecimalField,
  DialogButton,
  FileButton,
  Form,
  FormButtons,
  LinkButton,
  NoteField,
  notify,
  TextField,
  useOperationForm,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

function DeferralForm({ order, onDone }: { order: WorkOrder; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: workOrders.defer,
    record: order,
    values: { toDate: '', toReading: '', reason: '' },
    onDone: () => {
      notify('The deferral is asked for', 'It stays due until someone else approves.');
      onDone();
    },
  });
  return (
    <Form form={form}>
      {order.dueOn && <TextField name="toDate" type="date" label="New due date" />}
      {order.dueReading && (
        <DecimalField
          name="toReading"
          label={`New due reading in ${order.meterUnit ?? ''}`}
          hint="As a lifetime total."
        />
      )}
      <NoteField name="reason" label="Reason" />
      <FormButtons submit="Ask for approval" />
    </Form>
  );
}

export function WorkActions({ order }: { order: WorkOrder }): ReactElement {
  const { id, number, status, scheduleId } = order;
  const can = (verb: string): boolean => order.actions.includes(verb);
  const isGuarded = order.critical && (order.dueOn ?? order.dueReading) !== null;
  const cancelling = scheduleId
    ? 'If its schedule is due, this service is skipped, and counts against compliance. To do it later, defer it.'
    : "Its reserved parts are released. It can't be opened again.";
  const asking = (title: string, consequence: string): { title: string; consequence: string; reasonLabel: string } => ({
    title: `${title} ${number}?`,
    consequence,
    reasonLabel: 'Reason',
  });

  return (
    <>
      <FileButton operation={assetPrintouts.jobCard} input={{ id }} fileName={`${number}.pdf`}>
        Job card
      </FileButton>
      {can('cancel') && (
        <VerbButton
          operation={workOrders.cancel}
          record={order}
          variant="ghost"
          label={isGuarded ? 'Ask to cancel' : 'Cancel work'}
          done={isGuarded ? `Cancelling ${number} is asked for` : `${number} is cancelled`}
          confirm={asking(
            'Cancel',
            isGuarded ? `It is on critical equipment, so someone else must approve. ${cancelling}` : cancelling,
          )}
        />
      )}
      <DialogButton size="sm" variant="ghost" label="Defer" title={`Defer ${number}`} offered={can('defer')}>
        {(close) => <DeferralForm order={order} onDone={close} />}
      </DialogButton>
      {can('hold') && (
        <VerbButton
          operation={workOrders.hold}
          record={order}
          variant="ghost"
          label="Hold"
          done={`${number} is on hold`}
          confirm={asking('Hold', 'It keeps its parts and its due date.')}
        />
      )}
      {can('reopen') && (
        <VerbButton
          operation={workOrders.reopen}
          record={order}
          label="Reopen"
          done={`${number} is reopened`}
          confirm={asking('Reopen', 'Its schedule stays where it is, and any sign-off lapses.')}
        />
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.workOrder(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      {can('complete') && (
        <LinkButton variant={status === 'open' ? 'outline' : 'solid'} to={`${pages.workOrder(id)}/work`}>
          Record work
        </LinkButton>
      )}
      {can('start') && (
        <VerbButton
          operation={workOrders.start}
          record={order}
          variant="solid"
          label={status === 'open' ? 'Start' : 'Resume'}
          done={`${number} is in progress`}
        />
      )}
      {can('sign-off') && (
        <VerbButton
          operation={workOrders.signOff}
          record={order}
          variant="solid"
          label="Sign off"
          done={`${number} is signed off`}
        />
      )}
    </>
  );
}
