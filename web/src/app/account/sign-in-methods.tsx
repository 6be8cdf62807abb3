import { Box, Flex, HStack, Text } from '@chakra-ui/react';
import { ownAccount, twoFactor } from '@fairlead/contracts';
import { DialogButton, notify, Panel, Status, TextField, useProfile } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { NewPasswordField } from '../../shared/sign-in/credential-fields';
import { PasswordCheck } from './password-check';
import { RenewRecoveryCodes, TwoFactorSetUp } from './two-factor-set-up';

function notifyAndClose(close: () => void, title: string, description?: string): () => void {
  return () => {
    notify(title, description);
    close();
  };
}

export function SignInMethods(): ReactElement {
  const { email, hasPassword, twoFactor: isOn, twoFactorRequired } = useProfile();
  return (
    <Panel title="How you sign in" flush>
      <Method name="E-mail" state={email}>
        <DialogButton label="Change address" title="Change your address">
          {(close) => (
            <PasswordCheck
              operation={ownAccount.changeEmail}
              explanation="The new address counts once you have opened the link that we mail to it."
              values={{ email: '' }}
              submit="Send the link"
              onDone={notifyAndClose(close, 'Check Your Email', 'Open the link that was sent to the new address.')}
            >
              <TextField name="email" label="New address" type="email" />
            </PasswordCheck>
          )}
        </DialogButton>
      </Method>
      <Method name="Password" state={hasPassword ? 'Set' : 'None: you use single sign-on'}>
        <DialogButton label="Change password" title="Change your password">
          {(close) => (
            <PasswordCheck
              operation={ownAccount.changePassword}
              explanation="Your other devices will be signed out."
              values={{ password: '' }}
              submit="Save password"
              onDone={notifyAndClose(close, 'Password saved')}
            >
              <NewPasswordField label="New password" />
            </PasswordCheck>
          )}
        </DialogButton>
      </Method>
      <Method
        name="Two-factor sign-in"
        state={
          <Status tone={isOn ? 'good' : 'neutral'}>
            {isOn ? (twoFactorRequired ? 'On, as required' : 'On') : 'Off'}
          </Status>
        }
      >
        <DialogButton label="Set up" title="Set up two-factor sign-in" offered={!isOn}>
          {(close) => <TwoFactorSetUp onDone={close} />}
        </DialogButton>
        <DialogButton label="New recovery codes" title="New recovery codes" offered={isOn}>
          {(close) => <RenewRecoveryCodes onDone={close} />}
        </DialogButton>
        <DialogButton label="Turn off" title="Turn off two-factor sign-in" offered={isOn && !twoFactorRequired}>
          {(close) => (
            <PasswordCheck
              operation={twoFactor.stop}
              explanation="Your password alone will then sign you in."
              submit="Turn off"
              onDone={notifyAndClose(close, 'Two-factor sign-in is off')}
            />
          )}
        </DialogButton>
      </Method>
    </Panel>
  );
}

function Method({ name, state, children }: { name: string; state: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Flex
      px="4"
      py="3"
      gap="3"
      align="center"
      justify="space-between"
      wrap="wrap"
      borderColor="border.muted"
      _notLast={{ borderBottomWidth: '1px' }}
    >
      <Box minW="0">
        <Text fontWeight="medium">{name}</Text>
        <Box color="fg.muted" overflowWrap="anywhere">
          {state}
        </Box>
      </Box>
      <HStack wrap="wrap">{children}</HStack>
    </Flex>
  );
}
