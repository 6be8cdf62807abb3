import { Text } from '@chakra-ui/react';
import { type OrderLine, pages, type PurchaseOrder, purchaseOrders, type Vendor, vendors } from '@fairlead/contracts';
import { netPrice } from '@fairlead/money';
import {
  Callout,
  DialogButton,
  FileButton,
  Form,
  FormButtons,
  LinkButton,
  Loaded,
  needsResending,
  NoteField,
  notify,
  notifyOfMailing,
  TextField,
  TickField,
  useOperationForm,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { DecisionButtons } from '../../../shared/approvals/decision-buttons';
import { WaiverButton } from './waiver-button';

export function OrderDecision({ order, onDone }: { order: PurchaseOrder; onDone?: () => void }): ReactElement {
  const consequence = order.amending
    ? 'The order returns to its approved terms.'
    : `It goes back to ${order.raisedBy.name}, who can correct it.`;
  return <DecisionButtons operations={purchaseOrders} document={order} consequence={consequence} onDone={onDone} />;
}

export function OrderActions({ order }: { order: PurchaseOrder }): ReactElement {
  const { id, number, actions, amending } = order;
  const navigate = useNavigate();
  const can = (verb: string): boolean => actions.includes(verb);
  const unpriced = order.lines.filter((line) => netPrice(line).isZero());

  return (
    <>
      {can('cancel') && (
        <VerbButton
          operation={purchaseOrders.cancel}
          record={order}
          variant="ghost"
          label="Cancel order"
          done={`${number} cancelled`}
          confirm={{
            title: `Cancel ${number}?`,
            consequence: "A cancelled order can't be opened again.",
            reasonLabel: 'Reason (optional)',
          }}
        />
      )}
      {can('close') && !can('cancel') && (
        <VerbButton
          operation={purchaseOrders.close}
          record={order}
          variant="ghost"
          label="Close short"
          done={`${number} closed`}
          confirm={{
            title: `Close ${number} short?`,
            consequence: 'What has arrived stays in stock. No more can be received.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {can('duplicate') && (
        <VerbButton
          operation={purchaseOrders.duplicate}
          record={{ id }}
          variant="ghost"
          label="Duplicate"
          done={(copy) => `${copy.number} is a draft copy of ${number}`}
          onDone={(copy) => navigate(pages.purchaseOrder(copy.id))}
        />
      )}
      <FileButton operation={purchaseOrders.pdf} input={{ id }} fileName={`${number}.pdf`}>
        PDF
      </FileButton>
      {can('withdraw') && (
        <VerbButton
          operation={purchaseOrders.withdraw}
          record={order}
          label={amending ? 'Withdraw amendment' : 'Withdraw'}
          done={amending ? `${number} has its approved terms again` : `${number} is a draft again`}
        />
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.purchaseOrder(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      {can('amend') && (
        <LinkButton variant="outline" to={`${pages.purchaseOrder(id)}/amend`}>
          Amend
        </LinkButton>
      )}
      <DialogButton
        label="Mail to vendor"
        title={`Mail ${number}`}
        size="sm"
        variant={
          can('receive') || (order.sent?.revision === order.revision && !needsResending(order.sent))
            ? 'outline'
            : 'solid'
        }
        offered={can('send')}
      >
        {(close) => <Mailing order={order} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Submit for approval"
        title={`Submit ${number} with no price?`}
        size="sm"
        variant="solid"
        offered={can('submit') && unpriced.length > 0}
      >
        {(close) => <UnpricedForm order={order} unpriced={unpriced} onDone={close} />}
      </DialogButton>
      {can('submit') && <WaiverButton order={order} />}
      {can('submit') && unpriced.length === 0 && (
        <VerbButton
          operation={purchaseOrders.submit}
          record={order}
          variant="solid"
          label="Submit for approval"
          done={`${number} submitted`}
        />
      )}
      <OrderDecision order={order} />
      {can('receive') && (
        <LinkButton variant={amending ? 'outline' : 'solid'} to={`/dashboard/inventory/create-grn?order=${id}`}>
          Receive goods
        </LinkButton>
      )}
    </>
  );
}

function UnpricedForm({ order, unpriced, onDone }: DialogProps & { unpriced: OrderLine[] }): ReactElement {
  const form = useOperationForm({
    operation: purchaseOrders.submit,
    record: order,
    values: { despiteNoPrice: true },
    onDone: ({ number }) => {
      notify(`${number} submitted`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      {unpriced.length > 0 && <Text>No price is given for {unpriced.map(({ itemName }) => itemName).join(', ')}.</Text>}
      <Text color="fg.muted">
        What arrives will be valued at nothing. If your approval matrix names signers, the order goes to them, however
        small its total.
      </Text>
      <FormButtons submit="Submit with no price">
        <LinkButton variant="outline" to={`${pages.purchaseOrder(order.id)}/edit`}>
          Add the prices
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

interface DialogProps {
  order: PurchaseOrder;
  onDone: () => void;
}

function Mailing(props: DialogProps): ReactElement {
  return (
    <Loaded query={useRead(vendors.get, { id: props.order.vendorId })}>
      {(vendor) => <MailForm {...props} vendor={vendor} />}
    </Loaded>
  );
}

function MailForm({ order, vendor, onDone }: DialogProps & { vendor: Vendor }): ReactElement {
  const to = vendor.email ?? vendor.contacts.find((each) => each.email)?.email ?? '';
  const form = useOperationForm({
    operation: purchaseOrders.send,
    record: order,
    values: { to, message: '', despiteHold: false },
    onDone: ({ number, sent }) => {
      notifyOfMailing(number, sent);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      {vendor.onHold && (
        <>
          <Callout status="warning" title={`${vendor.name} is on hold`}>
            {vendor.holdReason}
          </Callout>
          <TickField name="despiteHold" label="Mail the order all the same" />
        </>
      )}
      <TextField name="to" label="To" type="email" hint="The order goes as a PDF, and replies come to you." />
      <NoteField name="message" label="Message (optional)" />
      <FormButtons submit="Send" />
    </Form>
  );
}
