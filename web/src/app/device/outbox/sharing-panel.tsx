import { Box, Button, Stack, Text, Wrap } from '@chakra-ui/react';
import { DialogButton, notify, Panel, useDeviceStatus } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { choosePin, lock } from '../device-session';
import { PinForm } from '../pin-form';

export function SharingPanel(): ReactElement {
  const isShared = useDeviceStatus()?.isShared;
  return (
    <Panel title="Sharing this device">
      <Stack gap="3" align="start">
        <Text color="fg.muted">
          {isShared
            ? 'Each person has their own PIN, and nothing on the device can be read without one.'
            : 'If others use it too, set a PIN. Each person then takes it over with their own, also with no link.'}
        </Text>
        <Wrap gap="2">
          {isShared && (
            <Button size="xs" onClick={() => void lock()}>
              Hand over
            </Button>
          )}
          <DialogButton label={isShared ? 'Change my PIN' : 'Set a PIN'} title="Choose your PIN">
            {(close) => (
              <Box pb="2">
                <PinForm
                  isNew
                  submit="Use this PIN"
                  onSubmit={async (pin) => {
                    await choosePin(pin);
                    notify('Your PIN is set', 'Fairlead asks for it each time that it is opened here.');
                    close();
                  }}
                />
              </Box>
            )}
          </DialogButton>
        </Wrap>
      </Stack>
    </Panel>
  );
}
