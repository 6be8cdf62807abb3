import { Button, type ButtonProps, Text } from '@chakra-ui/react';
import type { Operation, Output, Sent } from '@fairlead/contracts';
import { type ReactElement, useEffect, useState } from 'react';
import { write } from '../api/operations';
import { asProblem, isInDoubt } from '../api/problem';
import { runningQueries } from '../api/recall';
import { notify, notifyOfProblem } from '../feedback/notices';
import { NoteField } from '../forms/fields';
import { Form, FormButtons } from '../forms/form';
import { useOperationForm } from '../forms/use-operation-form';
import { Modal } from '../layout/overlays';

/** Longer than a double tap, and shorter than it takes to read what has appeared. */
const SETTLING_MS = 600;

interface Confirmation {
  title: string;
  consequence: string;
  /** Asks for the operation's `reason` under this label. */
  reasonLabel?: string;
}

interface VerbProps<Op extends Operation> {
  operation: Op;
  record: { id?: string; version?: number };
  /** What else the verb takes, such as which of the record's lines it is for. */
  input?: Partial<Sent<Op>>;
  label: string;
  /** The notice once it is done. */
  done: string | ((output: Output<Op>) => string);
  /** Only for what can't be undone, or needs a reason. */
  confirm?: Confirmation;
  onDone?: (output: Output<Op>) => unknown;
}

/** False for a moment after what a button stands for has changed, when a press was meant for what was there before. */
function useIsSettled(meaning: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

function announceDone<Op extends Operation>({ done, onDone }: VerbProps<Op>, output: Output<Op>): unknown {
  notify(typeof done === 'string' ? done : done(output));
  return onDone?.(output);
}

/** Runs a verb on the version of a record that the user is looking at. */
export function VerbButton<Op extends Operation>({
  variant = 'outline',
  size,
  ...verb
}: VerbProps<Op> & Pick<ButtonProps, 'variant' | 'size'>): ReactElement {
  const { operation, record, input, label, confirm } = verb;
  const [state, setState] = useState<'idle' | 'confirming' | 'running'>('idle');
  const [timesDone, setTimesDone] = useState(0);
  const isSettled = useIsSettled(JSON.stringify([operation.subject, record.id, record.version, input, timesDone]));

  async function run(): Promise<void> {
    setState('running');
    try {
      await announceDone(
        verb,
        await write(operation, { ...input, id: record.id, version: record.version } as Sent<Op>),
      );
      // Until the page shows what came of it, the button still stands for what is done already.
      await runningQueries();
      setTimesDone((times) => times + 1);
    } catch (error) {
      notifyOfProblem(error, isInDoubt(asProblem(error)) ? 'That may or may not have gone through' : undefined);
    }
    setState('idle');
  }

  return (
    <>
      <Button
        variant={variant}
        size={size}
        loading={state === 'running'}
        pointerEvents={isSettled || confirm ? undefined : 'none'}
        onClick={({ detail }) => {
          if (confirm) setState('confirming');
          else if (detail <= 1) void run();
        }}
      >
        {label}
      </Button>
      {confirm && state === 'confirming' && (
        <ConfirmVerb {...verb} confirm={confirm} onClose={() => setState('idle')} />
      )}
    </>
  );
}

function ConfirmVerb<Op extends Operation>(
  props: VerbProps<Op> & { confirm: Confirmation; onClose: () => void },
): ReactElement {
  const { operation, label, confirm, onClose } = props;
  const { id = '', version } = props.record;
  const form = useOperationForm({
    operation,
    record: version === undefined ? undefined : { id, version },
    edits: false,
    values: { ...props.input, id, reason: '' },
    onDone: (output) => {
      onClose();
      return announceDone(props, output);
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
