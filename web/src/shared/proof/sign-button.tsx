import { Button, type ButtonProps, Stack } from '@chakra-ui/react';
import { type SigningStanding, signOffs } from '@fairlead/contracts';
import { Callout, DialogButton, isSame, Loaded, notify, useMay, useRead } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { AnswerForm } from './answer-form';

export interface SignedWork {
  jobId: string;
  /** For the job's share of one log. */
  logId?: string;
}

interface SigningProps {
  work: SignedWork;
  standing: SigningStanding;
  close: () => void;
}

/** What is shown holds still while someone reads it, and a drawing is never carried over to other contents. */
function Signing({ work, standing, close }: SigningProps): ReactElement {
  const [shown, setShown] = useState(standing.statement);
  const unshown = standing.open - shown.parts.length;
  const hasChanged = !isSame(shown, standing.statement);
  return (
    <Stack gap="4">
      {hasChanged && (
        <Callout status="warning" title="This has changed since you opened it">
          <Button size="xs" variant="outline" onClick={() => setShown(standing.statement)}>
            Show it as it is now
          </Button>
        </Callout>
      )}
      {!hasChanged && unshown > 0 && (
        <Callout status="info">These are the oldest days. {unshown} more follow once they are signed.</Callout>
      )}
      <AnswerForm
        key={JSON.stringify(shown)}
        operations={signOffs}
        address={{ ...work }}
        statement={shown}
        customerName={standing.customerName}
        onDone={({ name, outcome }) => {
          notify(`${name} has ${outcome} it`);
          close();
        }}
      />
    </Stack>
  );
}

function LoadedSigning({ work, close }: Omit<SigningProps, 'standing'>): ReactElement {
  return (
    <Loaded query={useRead(signOffs.standing, { id: work.jobId, logId: work.logId })}>
      {(standing) => <Signing work={work} standing={standing} close={close} />}
    </Loaded>
  );
}

/** The master presses this, and hands the phone over. */
export function SignButton({
  work,
  label = 'Customer signs',
  ...look
}: { work: SignedWork; label?: string } & Pick<ButtonProps, 'size' | 'variant'>): ReactElement {
  return (
    <DialogButton label={label} title="Please read and sign" offered={useMay()('sign-off.write')} {...look}>
      {(close) => <LoadedSigning work={work} close={close} />}
    </DialogButton>
  );
}
