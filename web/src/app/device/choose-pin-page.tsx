import { Button } from '@chakra-ui/react';
import { PIN_DIGITS } from '@fairlead/device';
import { useProfile } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { signOut } from '../../shared/sign-in/sign-out';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { enrol } from './device-session';
import { PinForm } from './pin-form';

/** For someone who has signed in with their password on a device that the crew share. */
export function ChoosePinPage(): ReactElement {
  const profile = useProfile();
  return (
    <StandalonePage
      title="Choose your PIN"
      summary={`This device is shared. With a PIN of ${PIN_DIGITS} digits or more you can take it over with no link, and what you do bears your name.`}
    >
      <PinForm isNew submit="Use this PIN" onSubmit={(pin) => enrol(profile, { pin })} />
      <Button variant="ghost" onClick={() => void signOut()}>
        Sign out
      </Button>
    </StandalonePage>
  );
}
