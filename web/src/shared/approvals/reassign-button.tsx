import { Text } from '@chakra-ui/react';
import {
  DialogButton,
  Form,
  FormButtons,
  notify,
  notifyOfFailure,
  PickerField,
  useOperationForm,
} from '@fairlead/web-kit';
import { type ReactElement, useMemo } from 'react';
import type { Matrix } from './matrices';
import { everyone, holdersOf } from './people';

export function ReassignButton({ matrix }: { matrix: Matrix }): ReactElement {
  return (
    <DialogButton label="Reassign a leaver" title="Reassign a leaver's approvals" size="sm">
      {(close) => <ReassignForm matrix={matrix} onDone={close} />}
    </DialogButton>
  );
}

function ReassignForm({ matrix, onDone }: { matrix: Matrix; onDone: () => void }): ReactElement {
  const successors = useMemo(() => holdersOf(matrix.permission), [matrix]);
  const form = useOperationForm({
    operation: matrix.operations.reassign,
    values: { fromUserId: null, toUserId: null },
    onDone: ({ rules, moved, left }) => {
      notify('Approvals reassigned', `Rules changed: ${rules}. Pending documents moved: ${moved}.`);
      if (left.length > 0) {
        notifyOfFailure("The successor can't sign these", `${left.join(', ')}. Reassign them to someone else.`);
      }
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">
        The successor takes the leaver's place in this matrix, and on all that waits on them.
      </Text>
      <PickerField name="fromUserId" label="Leaver" source={everyone} />
      <PickerField name="toUserId" label="Successor" source={successors} />
      <FormButtons submit="Reassign" />
    </Form>
  );
}
