import { Stack, Text } from '@chakra-ui/react';
import { type QuoteRequest, quoteRequests } from '@fairlead/contracts';
import {
  Form,
  FormButtons,
  NoteField,
  notify,
  notifyOfMailing,
  TextField,
  TickField,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

interface MailProps {
  request: QuoteRequest;
  onDone: () => void;
}

export function RequestMailForm({ request, onDone }: MailProps): ReactElement {
  const isFirstTime = request.quotes.some(({ sent, status }) => !sent && status === 'asked');
  const recipients = request.quotes.map(({ vendorId, vendorEmail, status, sent }) => {
    const to = sent?.to ?? vendorEmail ?? '';
    return { vendorId, to, chosen: status === 'asked' && !(isFirstTime && sent) };
  });
  const form = useOperationForm({
    operation: quoteRequests.send,
    values: { id: request.id, recipients, message: '' },
    toInput: (values) => ({ ...values, recipients: values.recipients.filter(({ chosen }) => chosen) }),
    // The input counts only those who are ticked.
    fieldOf: (path: string): string =>
      path.replace(/^recipients\.(\d+)/, (_whole, sentAt: string) => {
        const places = shown().flatMap(({ chosen }, at) => (chosen ? at : []));
        return `recipients.${places[Number(sentAt)] ?? sentAt}`;
      }),
    onDone: ({ number, quotes }) => {
      const unsent = quotes.find(({ sent }) => sent?.state === 'not-sent')?.sent;
      if (unsent) notifyOfMailing(number, unsent);
      else notify(`${number} is on its way`);
      onDone();
    },
  });
  const shown = (): typeof recipients => form.fields.getValues('recipients') as typeof recipients;

  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">Each vendor gets the request as a PDF, and a link of their own to answer on.</Text>
      {request.quotes.map(({ vendorId, vendorName }, at) => (
        <Stack key={vendorId} gap="1">
          <TickField name={`recipients.${at}.chosen`} label={vendorName} />
          <TextField name={`recipients.${at}.to`} label={`Address of ${vendorName}`} type="email" />
        </Stack>
      ))}
      <NoteField name="message" label="Message (optional)" />
      <FormButtons submit="Send" />
    </Form>
  );
}
