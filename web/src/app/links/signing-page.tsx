import { Button } from '@chakra-ui/react';
import { customerSigning, type WorkToSign } from '@fairlead/contracts';
import { Callout, formatDay } from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { AnswerForm } from '../../shared/proof/answer-form';
import { StatementView } from '../../shared/proof/statement-view';
import { StandalonePage } from '../../shared/sign-in/standalone-page';
import { BehindLink } from './behind-link';

function LastAnswer({ work: { answer, state, companyName } }: { work: WorkToSign }): ReactNode {
  if (!answer) return null;
  const { name, outcome, date, comment, hasChanged } = answer;
  const title = `${name} ${outcome} this on ${formatDay(date)}`;
  if (state === 'signed')
    return (
      <Callout status="success" title={title}>
        {comment ?? 'There is nothing more to do.'}
      </Callout>
    );
  if (hasChanged) {
    return (
      <Callout status="warning" title={title}>
        It has been changed since. Please read it again.
      </Callout>
    );
  }
  if (outcome === 'signed')
    return (
      <Callout status="info" title={title}>
        Some of it is still to be signed.
      </Callout>
    );
  return (
    <Callout status="warning" title={title}>
      “{comment}” {companyName} has been told. Once it is settled, you can sign it here.
    </Callout>
  );
}

function Work({ opened, token }: { opened: WorkToSign; token: string }): ReactElement {
  const [work, setWork] = useState(opened);
  const { jobNumber, title, companyName, customerName, statement, state, answer } = work;
  return (
    <StandalonePage wide title={`${jobNumber}, ${title}`} summary={`Work by ${companyName} for ${customerName}.`}>
      <LastAnswer work={work} />
      {state === 'signed' ? (
        <StatementView statement={statement} />
      ) : (
        <>
          <AnswerForm
            key={JSON.stringify(answer)}
            operations={customerSigning}
            address={{ token }}
            statement={statement}
            customerName={customerName}
            onDone={setWork}
          />
          <Button variant="ghost" size="xs" alignSelf="center" onClick={() => location.reload()}>
            Read it again as it stands now
          </Button>
        </>
      )}
    </StandalonePage>
  );
}

export function SigningPage(): ReactElement {
  return (
    <BehindLink open={customerSigning.open}>{(opened, token) => <Work opened={opened} token={token} />}</BehindLink>
  );
}
