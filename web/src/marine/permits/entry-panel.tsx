import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { type Permit, permits } from '@fairlead/contracts';
import {
  DialogButton,
  Form,
  FormButtons,
  Moment,
  Muted,
  notifyOfProblem,
  Panel,
  Status,
  TextField,
  useOperationForm,
  write,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

interface NameFormProps {
  permit: Permit;
  operation: typeof permits.enter | typeof permits.postAttendant;
  field: 'name' | 'attendant';
  submit: string;
  onDone: () => void;
}

function NameForm({ permit: { id }, operation, field, submit, onDone }: NameFormProps): ReactElement {
  const form = useOperationForm({ operation, values: { id, [field]: '' }, onDone });
  return (
    <Form form={form} guarded={false}>
      <TextField name={field} label="Name" autoFocus />
      <FormButtons submit={submit} />
    </Form>
  );
}

/** Who stands by, and who is in the space. */
export function EntryPanel({ permit }: { permit: Permit }): ReactElement {
  const { id, attendant, entries, actions } = permit;
  const leave = (name: string): void => void write(permits.leave, { id, name }).catch(notifyOfProblem);
  const enter = (
    <DialogButton label="Let someone in" title="Let someone in" offered={actions.includes('enter')}>
      {(close) => <NameForm permit={permit} operation={permits.enter} field="name" submit="Enter" onDone={close} />}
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
            {(close) => (
              <NameForm
                permit={permit}
                operation={permits.postAttendant}
                field="attendant"
                submit="Post"
                onDone={close}
              />
            )}
          </DialogButton>
        </Flex>
        {entries.toReversed().map(({ id: entryId, name, enteredAt, leftAt }) => (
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
