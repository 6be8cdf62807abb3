import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { type Permit, permits } from '@fairlead/contracts';
import {
  DialogButton,
  Form,
  FormButtons,
  Moment,
  Muted,
  NoteField,
  notifyOfProblem,
  Panel,
  Status,
  TextField,
  useOperationForm,
  write,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

interface PermitPanelProps {
  permit: Permit;
  onDone: () => void;
}

function AttendantForm({ permit: { id }, onDone }: PermitPanelProps): ReactElement {
  const form = useOperationForm({ operation: permits.postAttendant, values: { id, attendant: '' }, onDone });
  return (
    <Form form={form} guarded={false}>
      <TextField name="attendant" label="Name" autoFocus />
      <FormButtons submit="Post" />
    </Form>
  );
}

/** Whoever goes into an empty space takes someone along, or says why not. */
function EntryForm({ permit: { id, inside }, onDone }: PermitPanelProps): ReactElement {
  const form = useOperationForm({
    operation: permits.enter,
    values: { id, name: '', companions: '', reason: '' },
    toInput: ({ companions, ...values }) => ({ ...values, companions: companions.trim() ? [companions] : [] }),
    fieldOf: (path) => path.replace(/\.\d+$/, ''),
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <TextField name="name" label="Name" autoFocus />
      <TextField name="companions" label="Goes in with" hint="A second name, if two go in together." />
      {inside.length === 0 && <NoteField name="reason" label="Reason to go in alone" />}
      <FormButtons submit="Enter" />
    </Form>
  );
}

/** Who stands by, and who is in the space. */
export function EntryPanel({ permit }: { permit: Permit }): ReactElement {
  const { id, attendant, entries, actions } = permit;
  const leave = (name: string): void => void write(permits.leave, { id, name }).catch(notifyOfProblem);
  const enter = (
    <DialogButton label="Let someone in" title="Let someone in" offered={actions.includes('enter')}>
      {(close) => <EntryForm permit={permit} onDone={close} />}
    </DialogButton>
  );
  return (
    <Panel title="The space" action={enter}>
      <Stack gap="3">
        <Flex justify="space-between" align="center" gap="3">
          <Box>
            <Muted>Attendant</Muted> {attendant ?? 'Nobody yet'}
          </Box>
          <DialogButton
            label={attendant ? 'Relieve' : 'Post'}
            title="Post an attendant"
            offered={actions.includes('post-attendant')}
          >
            {(close) => <AttendantForm permit={permit} onDone={close} />}
          </DialogButton>
        </Flex>
        {entries.toReversed().map(({ id: entryId, name, enteredAt, leftAt, reason }) => (
          <Flex key={entryId} justify="space-between" align="center" gap="3">
            <Box>
              {name} {!leftAt && <Status tone="waiting">Inside</Status>}
              <Text fontSize="xs" color="fg.muted">
                In <Moment at={enteredAt} />
                {leftAt && (
                  <>
                    , out <Moment at={leftAt} />
                  </>
                )}
                {reason && `. Alone: ${reason}`}
              </Text>
            </Box>
            {!leftAt && actions.includes('leave') && (
              <Button aria-label={`${name} came out`} onClick={() => leave(name)}>
                Came out
              </Button>
            )}
          </Flex>
        ))}
      </Stack>
    </Panel>
  );
}
