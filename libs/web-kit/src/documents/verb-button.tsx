import { Button, type ButtonProps, Text } from '@chakra-ui/react';
import type { Operation } from '@fairlead/contracts';
import { type ReactElement, useState } from 'react';
import { write } from '../api/operations';
import { notify, notifyOfProblem } from '../feedback/notices';
import { NoteField } from '../forms/fields';
import { Form, FormButtons } from '../forms/form';
import { useOperationForm } from '../forms/use-operation-form';
import { Modal } from '../layout/overlays';

interface Confirmation {
  title: string;
  consequence: string;
  /** Asks for the operation's `reason` under this label. */
  reasonLabel?: string;
}

interface VerbProps {
  operation: Operation;
  record: { id: string; version?: number };
  label: string;
  /** The notice once it is done. */
  done: string;
  /** Only for what can't be undone, or needs a reason. */
  confirm?: Confirmation;
  onDone?: () => void;
}

/** Runs a verb on the version of a record that the user is looking at. */
export function VerbButton({
  variant = 'outline',
  size,
  ...verb
}: VerbProps & Pick<ButtonProps, 'variant' | 'size'>): ReactElement {
  const { operation, record, label, done, confirm, onDone } = verb;
  const [state, setState] = useState<'idle' | 'confirming' | 'running'>('idle');

  async function run(): Promise<void> {
    setState('running');
    try {
      await write(operation, { id: record.id, version: record.version });
      notify(done);
      onDone?.();
    } catch (error) {
      notifyOfProblem(error);
    }
    setState('idle');
  }

  return (
    <>
      <Button
        variant={variant}
        size={size}
        loading={state === 'running'}
        onClick={() => (confirm ? setState('confirming') : void run())}
      >
        {label}
      </Button>
      {confirm && state === 'confirming' && (
        <ConfirmVerb {...verb} confirm={confirm} onClose={() => setState('idle')} />
      )}
    </>
  );
}

function ConfirmVerb(props: VerbProps & { confirm: Confirmation; onClose: () => void }): ReactElement {
  const { operation, record, label, done, confirm, onDone, onClose } = props;
  const form = useOperationForm({
    operation,
    values: { id: record.id, version: record.version, reason: '' },
    onDone: () => {
      notify(done);
      onClose();
      onDone?.();
    },
  });
  return (
    <Modal title={confirm.title} onClose={onClose}>
      <Form form={form} guarded={false}>
        <Text color="fg.muted">{confirm.consequence}</Text>
        {confirm.reasonLabel && <NoteField name="reason" label={confirm.reasonLabel} />}
        <FormButtons submit={label}>
          <Button variant="ghost" onClick={onClose}>
            Go back
          </Button>
        </FormButtons>
      </Form>
    </Modal>
  );
}
