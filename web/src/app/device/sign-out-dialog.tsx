import { Button, Flex, Text } from '@chakra-ui/react';
import { Modal, useDeviceStatus } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { signOut } from '../../shared/sign-in/sign-out';

/** Signing out takes the user's copy off the device, and only a link brings it back. */
export function SignOutDialog({ onClose }: { onClose: () => void }): ReactElement {
  const count = useDeviceStatus()?.ownUnsent ?? 0;
  return (
    <Modal
      title={
        count > 0
          ? `${count === 1 ? 'One step of yours is' : `${count} steps of yours are`} not sent`
          : 'Sign out with no link?'
      }
      onClose={onClose}
    >
      {count > 0 && (
        <Text>They stay on this device under your name, and are sent only once you sign in here again.</Text>
      )}
      <Text color="fg.muted">Signing in again takes a link, and until then nothing opens for you on this device.</Text>
      <Flex gap="2" justify="end" pb="2">
        <Button variant="outline" onClick={() => void signOut()}>
          Sign out anyway
        </Button>
        <Button onClick={onClose}>Stay signed in</Button>
      </Flex>
    </Modal>
  );
}
