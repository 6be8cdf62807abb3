import { Button, Flex, Text } from '@chakra-ui/react';
import { calendarFeed, expiries, type ExpiryOverview } from '@fairlead/contracts';
import {
  Form,
  FormButtons,
  Modal,
  Moment,
  notify,
  notifyOfProblem,
  ShownOnce,
  TextField,
  useOperationForm,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';

interface DialogProps {
  overview: ExpiryOverview;
  onClose: () => void;
}

export function RemindersDialog({ overview, onClose }: DialogProps): ReactElement {
  const form = useOperationForm({
    operation: expiries.setReminders,
    values: { days: overview.reminderDays.join(', ') },
    toInput: ({ days }) => ({
      days: days
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(Number),
    }),
    onDone: () => {
      notify('Reminders saved');
      onClose();
    },
  });
  return (
    <Modal title="Reminders" onClose={onClose}>
      <Form form={form} guarded={false}>
        <TextField
          name="days"
          label="Days ahead"
          hint="Whole days from 1 to 730, with commas between them. One more goes out on the last day."
        />
        <FormButtons submit="Save" />
      </Form>
    </Modal>
  );
}

export function FeedDialog({ overview: { feedCreatedAt }, onClose }: DialogProps): ReactElement {
  const [url, setUrl] = useState<string>();

  const [isMaking, setIsMaking] = useState(false);

  function create(): void {
    setIsMaking(true);
    void write(calendarFeed.create, {})
      .then((feed) => setUrl(feed.url), notifyOfProblem)
      .finally(() => setIsMaking(false));
  }
  function revoke(): void {
    write(calendarFeed.revoke, {}).then(() => {
      notify('The address no longer works');
      onClose();
    }, notifyOfProblem);
  }

  return (
    <Modal title="Subscribe in your own calendar" onClose={() => isMaking || onClose()}>
      <Text color="fg.muted">
        Your calendar program reads the expiries that you may see from a private address. Anyone who has the address can
        read them too.
      </Text>
      {url ? (
        <ShownOnce secret={url} advice="Paste this address into your calendar program." onDone={onClose} />
      ) : (
        <>
          {feedCreatedAt && (
            <Text>
              You made one on <Moment at={feedCreatedAt} />. A new address ends it.
            </Text>
          )}
          <Flex gap="2" justify="end">
            {feedCreatedAt && (
              <Button variant="outline" onClick={revoke}>
                Revoke
              </Button>
            )}
            <Button loading={isMaking} onClick={create}>
              Make an address
            </Button>
          </Flex>
        </>
      )}
    </Modal>
  );
}
