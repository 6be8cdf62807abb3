import { Text } from '@chakra-ui/react';
import { customers, type Invoice, invoices, pages } from '@fairlead/contracts';
import {
  DateField,
  DialogButton,
  FileButton,
  Form,
  formatMoney,
  FormButtons,
  LinkButton,
  Loaded,
  needsResending,
  NoteField,
  notify,
  notifyOfMailing,
  TextField,
  useOperationForm,
  useRead,
  VerbButton,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { CreditAndWriteOff } from '../documents/credit-and-write-off';
import { CreditActions } from '../payments/credit-actions';
import { BackingButtons } from './backing-buttons';
import { UblNotice, useDraftChanges, useUblObstacle } from './invoice-notices';

interface FormProps {
  invoice: Invoice;
  onDone: () => void;
}

function IssueForm({ invoice, onDone }: FormProps): ReactElement {
  const form = useOperationForm({
    operation: invoices.issue,
    record: invoice,
    values: { date: invoice.date },
    onDone: ({ number }) => {
      notify(`${number ?? ''} is issued`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">It gets its number, and from then on can only be credited or voided.</Text>
      <DateField name="date" label="Date" />
      <UblNotice invoice={invoice} />
      <FormButtons submit="Issue" />
    </Form>
  );
}

function MailForm({ invoice, to, onDone }: FormProps & { to: string }): ReactElement {
  const form = useOperationForm({
    operation: invoices.send,
    record: invoice,
    values: { to, message: '' },
    onDone: ({ number, sent }) => {
      notifyOfMailing(number ?? '', sent);
      onDone();
    },
  });
  const withLogs = !invoice.creditFor && invoice.lines.some(({ logId }) => logId) ? ', with the logs behind it' : '';
  return (
    <Form form={form} guarded={false}>
      <TextField name="to" label="To" type="email" hint={`It goes as a PDF${withLogs}. Replies come to you.`} />
      <NoteField name="message" label="Message (optional)" />
      <UblNotice invoice={invoice} />
      <FormButtons submit="Send" />
    </Form>
  );
}

function Mailing(props: FormProps): ReactElement {
  return (
    <Loaded query={useRead(customers.get, { id: props.invoice.customerId })}>
      {({ email }) => <MailForm {...props} to={email ?? ''} />}
    </Loaded>
  );
}

export function InvoiceActions({ invoice }: { invoice: Invoice }): ReactElement {
  const { id, status, sent, total, currency, customerId } = invoice;
  const name = invoice.number ?? 'this draft';
  const can = (verb: string): boolean => invoice.actions.includes(verb);
  const { isOutOfDate, nothingLeft } = useDraftChanges(invoice) ?? {};
  const hasUbl = !useUblObstacle(invoice) && status !== 'draft' && status !== 'void';
  const mailsNext = (!sent || needsResending(sent)) && status === 'issued' && !can('allocate');

  return (
    <>
      {can('void') && (
        <VerbButton
          operation={invoices.void}
          record={invoice}
          variant={nothingLeft ? 'solid' : 'ghost'}
          label="Void"
          done={`${invoice.number ?? 'The draft'} is void`}
          confirm={{
            title: `Void ${name}?`,
            consequence: `This can't be undone.${invoice.origin === 'hand' ? '' : ' What it holds can be billed again.'}`,
            reasonLabel: 'Reason (optional)',
          }}
        />
      )}
      {can('free-work') && (
        <VerbButton
          operation={invoices.freeWork}
          record={invoice}
          variant="ghost"
          label="Free its work"
          done="Its work can be billed again"
          confirm={{
            title: `Free the work on ${name}?`,
            consequence:
              'Its logs can then be reopened, and all that it billed goes on the next invoice or billing run.',
          }}
        />
      )}
      <CreditAndWriteOff document={invoice} />
      <FileButton operation={invoices.pdf} input={{ id }} fileName={`${invoice.number ?? 'Draft'}.pdf`}>
        PDF
      </FileButton>
      <BackingButtons invoice={invoice} />
      {hasUbl && (
        <FileButton operation={invoices.ubl} input={{ id }} fileName={`${name}.xml`}>
          UBL
        </FileButton>
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.invoice(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      <DialogButton
        label="Mail to customer"
        title={`Mail ${name}`}
        size="sm"
        variant={mailsNext ? 'solid' : 'outline'}
        offered={can('send')}
      >
        {(close) => <Mailing invoice={invoice} onDone={close} />}
      </DialogButton>
      <CreditActions credit={invoice} left={invoice.balance} allocate={invoices.allocate} />
      <DialogButton
        label="Issue"
        title={`Issue for ${formatMoney(total, currency)}?`}
        size="sm"
        variant="solid"
        offered={can('issue') && !isOutOfDate}
      >
        {(close) => <IssueForm invoice={invoice} onDone={close} />}
      </DialogButton>
      {can('refresh') && isOutOfDate && !nothingLeft && (
        <VerbButton
          operation={invoices.refresh}
          record={invoice}
          variant="solid"
          label="Refresh"
          done="The draft is up to date"
        />
      )}
      {can('pay') && (
        <LinkButton
          variant={mailsNext ? 'outline' : 'solid'}
          to={withFilters(pages.payment('new'), { party: customerId, for: id })}
        >
          Receive payment
        </LinkButton>
      )}
    </>
  );
}
