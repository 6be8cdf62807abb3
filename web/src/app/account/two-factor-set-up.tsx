import { Center, QrCode, Text } from '@chakra-ui/react';
import { type Output, twoFactor } from '@fairlead/contracts';
import { AwaitsSecret, Form, FormButtons, SecretText, ShownOnce, useOperationForm } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { CodeField } from '../../shared/sign-in/credential-fields';
import { PasswordCheck } from './password-check';

type Pairing = Output<typeof twoFactor.start>;
type Codes = Output<typeof twoFactor.confirm>;

interface StepsProps {
  onDone: () => void;
}

/** The password, then the app, then the recovery codes. */
export function TwoFactorSetUp({ onDone }: StepsProps): ReactElement {
  const [pairing, setPairing] = useState<Pairing>();
  const [codes, setCodes] = useState<Codes>();

  if (codes) return <RecoveryCodes {...codes} onDone={onDone} />;
  if (pairing) return <PairApp {...pairing} onDone={setCodes} />;
  return (
    <PasswordCheck
      operation={twoFactor.start}
      explanation="You will need an authenticator app on your phone. It works without a connection."
      submit="Continue"
      onDone={setPairing}
    />
  );
}

export function RenewRecoveryCodes({ onDone }: StepsProps): ReactElement {
  const [codes, setCodes] = useState<Codes>();
  if (codes) return <RecoveryCodes {...codes} onDone={onDone} />;
  return (
    <PasswordCheck
      operation={twoFactor.renewRecoveryCodes}
      explanation="The codes that you have now will stop working."
      submit="Make new codes"
      onDone={setCodes}
    >
      <AwaitsSecret />
    </PasswordCheck>
  );
}

function PairApp({ secret, uri, onDone }: Pairing & { onDone: (codes: Codes) => void }): ReactElement {
  const form = useOperationForm({ operation: twoFactor.confirm, values: { code: '' }, onDone });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">Scan this with the app, or type the key under it.</Text>
      <Center>
        {/* Not every app reads a light code on a dark ground. */}
        <QrCode.Root value={uri} size="xl" p="3" rounded="l2" bg="white" color="black">
          <QrCode.Frame role="img" aria-label="The key, for the app to scan">
            <QrCode.Pattern />
          </QrCode.Frame>
        </QrCode.Root>
      </Center>
      <SecretText>{secret}</SecretText>
      <CodeField hint="The six digits that the app then shows." />
      <AwaitsSecret />
      <FormButtons submit="Turn on" />
    </Form>
  );
}

function RecoveryCodes({ recoveryCodes, onDone }: Codes & StepsProps): ReactElement {
  return (
    <ShownOnce
      secret={recoveryCodes.join('\n')}
      advice="Each of these recovery codes signs you in once without the app. Keep them apart from your phone."
      onDone={onDone}
    />
  );
}
