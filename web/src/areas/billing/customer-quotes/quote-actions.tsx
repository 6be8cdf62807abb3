import { type CustomerQuote, customerQuotes, customers, pages } from '@fairlead/contracts';
import {
  DialogButton,
  FileButton,
  Form,
  FormButtons,
  LinkButton,
  Loaded,
  MultiPickerField,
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
import { assetSource } from '../../../shared/assets/pickers';

interface FormProps {
  quote: CustomerQuote;
  onDone: () => void;
}

function MailForm({ quote, to, onDone }: FormProps & { to: string }): ReactElement {
  const form = useOperationForm({
    operation: customerQuotes.send,
    record: quote,
    // A colleague's change to the price meanwhile changes this, and so stops the next press.
    values: { to, message: '', total: quote.total },
    onDone: ({ number, sent }) => {
      notifyOfMailing(number, sent);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false} offered={quote.actions.includes('send')}>
      <TextField name="to" label="To" type="email" hint="It goes as a PDF. Replies come to you." />
      <NoteField name="message" label="Message (optional)" />
      <FormButtons submit="Send" />
    </Form>
  );
}

function Mailing(props: FormProps): ReactElement {
  return (
    <Loaded query={useRead(customers.get, { id: props.quote.customerId })}>
      {({ email }) => <MailForm {...props} to={email ?? ''} />}
    </Loaded>
  );
}

function AcceptanceForm({ quote, onDone }: FormProps): ReactElement {
  const form = useOperationForm({
    operation: customerQuotes.accept,
    record: quote,
    values: {
      customerReference: '',
      assetIds: quote.pencilled.map(({ id, name }) => ({ id, label: name })),
      despiteExpiry: false,
      revision: String(quote.revision),
    },
    onDone: ({ contractNumber, jobNumber }) => {
      notify(`${contractNumber ?? ''} and ${jobNumber ?? ''} made`);
      onDone();
    },
  });
  const hint = quote.harbourJob ? 'One that is not free or not ready is left for the dispatcher.' : undefined;
  return (
    <Form form={form} guarded={false} offered={quote.actions.includes('accept')}>
      {!quote.contractId && <TextField name="customerReference" label="Their order number (optional)" />}
      <MultiPickerField name="assetIds" label="Book" hint={hint} source={assetSource} />
      {quote.expired && <TickField name="despiteExpiry" label="We stand by it, though it has run out" />}
      <FormButtons submit={quote.contractId ? 'Plan the job' : 'Make contract and job'} />
    </Form>
  );
}

export function QuoteActions({ quote }: { quote: CustomerQuote }): ReactElement {
  const { id, number, status, actions } = quote;
  const can = (verb: string): boolean => actions.includes(verb);
  const isDraft = status === 'draft';
  return (
    <>
      {can('decline') && (
        <VerbButton
          operation={customerQuotes.decline}
          record={quote}
          variant="ghost"
          label={isDraft ? 'Drop' : 'Declined'}
          done={`${number} is closed`}
          confirm={{
            title: `Close ${number}?`,
            consequence: 'Its pencil is rubbed out. You can revise it later.',
            reasonLabel: 'Reason (optional)',
          }}
        />
      )}
      <FileButton operation={customerQuotes.pdf} input={{ id }} fileName={`${number}.pdf`}>
        PDF
      </FileButton>
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.customerQuote(id)}/edit`}>
          {isDraft ? 'Edit' : 'Revise'}
        </LinkButton>
      )}
      {can('issue') && (
        <VerbButton
          operation={customerQuotes.issue}
          record={quote}
          variant="outline"
          label="Issue without mail"
          done={`${number} is issued`}
        />
      )}
      <DialogButton
        label="Mail"
        title={`Mail ${number}`}
        size="sm"
        variant={isDraft ? 'solid' : 'outline'}
        offered={can('send') && !quote.expired}
      >
        {(close) => <Mailing quote={quote} onDone={close} />}
      </DialogButton>
      <DialogButton
        label={status === 'accepted' ? 'Plan the job' : 'Accepted'}
        title={`${quote.customerName} accepts ${number}`}
        size="sm"
        variant="solid"
        offered={can('accept')}
      >
        {(close) => <AcceptanceForm quote={quote} onDone={close} />}
      </DialogButton>
    </>
  );
}
