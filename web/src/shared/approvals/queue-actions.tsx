import { type BatchApproval, type BatchOutcome, type Command, pages } from '@fairlead/contracts';
import {
  DialogButton,
  Form,
  FormButtons,
  LinkButton,
  NoteField,
  notify,
  notifyOfFailure,
  TickListField,
  useMay,
  useOperationForm,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';

export interface Waiting {
  id: string;
  version: number;
  number: string;
  /** What it is and what it costs. */
  gist: string;
}

interface BatchProps {
  approveMany: Command<typeof BatchApproval, typeof BatchOutcome>;
  waiting: Waiting[];
}

/** The buttons above a queue of approvals. */
export function QueueActions(batch: BatchProps): ReactElement {
  return (
    <>
      {useMay()('delegation.write') && (
        <LinkButton variant="ghost" to={pages.delegations}>
          Delegate
        </LinkButton>
      )}
      <DialogButton label="Approve several" title="Approve several" size="sm" offered={batch.waiting.length > 1}>
        {(close) => <BatchForm {...batch} onDone={close} />}
      </DialogButton>
    </>
  );
}

function BatchForm({ approveMany, waiting, onDone }: BatchProps & { onDone: () => void }): ReactElement {
  // What is signed is what was shown, so one that changes meanwhile is refused.
  const [shown] = useState(waiting);
  const form = useOperationForm({
    operation: approveMany,
    values: { documents: [] as string[], comment: '' },
    toInput: ({ documents, comment }) => ({
      comment,
      documents: shown.filter(({ id }) => documents.includes(id)).map(({ id, version }) => ({ id, version })),
    }),
    onDone: ({ signed, refused }) => {
      if (signed.length > 0) notify(`${signed.length} signed`);
      if (refused.length > 0)
        notifyOfFailure(`${refused.length} not signed`, refused.map(({ detail }) => detail).join(' '));
      onDone();
    },
  });
  const options = shown.map(({ id, number, gist }) => ({ value: id, label: gist, detail: number }));
  return (
    <Form form={form} guarded={false}>
      <TickListField name="documents" label="Waiting on you" options={options} />
      <NoteField name="comment" label="Comment (optional)" />
      <FormButtons submit="Approve those ticked" />
    </Form>
  );
}
