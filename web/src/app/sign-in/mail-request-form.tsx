import type { ProblemDocument, recovery } from '@fairlead/contracts';
import { Callout, Form, FormButtons, TextField, useOperationForm } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';

interface MailRequestProps {
  operation: typeof recovery.request;
  submit: string;
  /** Shown in place of the form. It must not say whether the address is known. */
  afterwards: string;
  onSent: () => void;
  onProblem: (problem: ProblemDocument) => void;
}

export function MailRequestForm({ operation, submit, afterwards, onSent, onProblem }: MailRequestProps): ReactElement {
  const [isSent, setIsSent] = useState(false);
  const form = useOperationForm({
    operation,
    values: { email: '' },
    onDone: () => {
      onSent();
      setIsSent(true);
    },
    onProblem,
  });

  if (isSent) return <Callout status="info">{afterwards}</Callout>;
  return (
    <Form form={form} guarded={false}>
      <TextField name="email" label="E-mail" type="email" autoComplete="username" autoFocus />
      <FormButtons submit={submit} wide />
    </Form>
  );
}
