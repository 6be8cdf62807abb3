import { Text } from '@chakra-ui/react';
import type { Operation, Output, WorkStatement } from '@fairlead/contracts';
import { FieldRow, Form, FormButtons, NoteField, TextField, useOperationForm } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { SignaturePad } from '../signature-pad';
import { StatementView } from './statement-view';

interface AnswerFormProps<Op extends Operation> {
  operations: { sign: Op; dispute: Operation };
  /** What else the operations take: the job, or the link's token. */
  address: Record<string, string | undefined>;
  statement: WorkStatement;
  customerName: string;
  onDone: (output: Output<Op>) => unknown;
}

function DrawingField(): ReactElement {
  const { field } = useController({ name: 'drawing' });
  return <SignaturePad value={field.value as string} onChange={field.onChange} />;
}

/** What the customer's representative reads, and then signs or disputes. */
export function AnswerForm<Op extends Operation>(props: AnswerFormProps<Op>): ReactElement {
  const { operations, address, statement, customerName, onDone } = props;
  const toInput = (values: object): object => ({ ...values, ...address, statement });
  const form = useOperationForm({
    operation: operations.sign,
    values: { name: '', position: '', drawing: '', comment: '' },
    toInput,
    onDone,
    alternative: { label: 'Dispute', operation: operations.dispute as Op, toInput, onDone },
  });
  return (
    <Form form={form} guarded={false}>
      <StatementView statement={statement} />
      <FieldRow>
        <TextField name="name" label="Your name" autoComplete="off" />
        <TextField name="position" label="Your position" autoComplete="off" />
      </FieldRow>
      <NoteField name="comment" label="Comment" hint="To dispute it, say here what is wrong." />
      <DrawingField />
      <Text color="fg.muted" fontSize="xs">
        By signing, you confirm for {customerName} that this is a true record. If you draw nothing, your typed name is
        your signature.
      </Text>
      <FormButtons wide submit="Sign" />
    </Form>
  );
}
