import { Button, Flex, Text, Wrap } from '@chakra-ui/react';
import { builtOn, type Queued, type Step } from '@fairlead/device';
import { stepDefinitionOf, withAliases } from '@fairlead/offline';
import { beginMending, Callout, DialogButton, endMending, notifyOfFailure } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { OpenDevice } from '../open-device';

export interface StepProps {
  queued: Queued;
  open: OpenDevice;
}

export function DiscardButton({ queued: { step }, open: { device, contacts } }: StepProps): ReactElement {
  const followers = (): Step[] => builtOn(step, device.outbox.steps);
  async function discard(): Promise<void> {
    const gone = [step, ...followers()];
    await device.discard(step.facts.id);
    for (const { facts, form } of gone) if (form) endMending(facts.id, form.draftName);
    contacts.soon();
  }
  const isWaitedFor = (): boolean => {
    const gone = followers();
    return device.queue.some((later) => later.after.includes(step) && !gone.includes(later.step));
  };
  return (
    <DialogButton variant="ghost" label="Discard" title="Discard this step?">
      {(close) => (
        <>
          <Text>“{step.title}” is never sent, and what was typed in it is gone.</Text>
          {followers().length > 0 && (
            <Callout status="warning" title="These are built on it, and are discarded too">
              <ul>
                {followers().map(({ facts, title }) => (
                  <li key={facts.id}>{title}</li>
                ))}
              </ul>
            </Callout>
          )}
          {isWaitedFor() && <Callout status="warning">Later steps wait for it. They are then sent without it.</Callout>}
          <Flex gap="2" justify="end" pb="2">
            <Button variant="ghost" onClick={close}>
              Keep it
            </Button>
            <Button
              colorPalette="red"
              onClick={() =>
                void discard().catch((error: unknown) =>
                  notifyOfFailure('It was not discarded', (error as Error).message),
                )
              }
            >
              Discard it
            </Button>
          </Flex>
        </>
      )}
    </DialogButton>
  );
}

/** Whether other values in its form could get a refused step through. */
function liesInTheTyping({ problem, conflict }: Step): boolean {
  return !conflict && ![403, 404].includes(problem?.status ?? 0) && problem?.code !== 'wrong-state';
}

/** A step that is still waiting is taken back first, so that its form opens on the records as they were before it. */
export function MendButton({ queued: { step }, open: { device } }: StepProps): ReactNode {
  const navigate = useNavigate();
  const { facts, form, state } = step;
  if (!form) return null;
  const mend = async (): Promise<void> => {
    await device.takeBack(facts.id);
    await navigate(beginMending(facts.id, withAliases(form, device.outbox.aliases)));
  };
  const onClick = (): void =>
    void mend().catch((error: unknown) => notifyOfFailure('It was not taken back', (error as Error).message));
  return state === 'refused' ? (
    <Button size="xs" variant={liesInTheTyping(step) ? 'solid' : 'outline'} onClick={onClick}>
      Mend
    </Button>
  ) : (
    <Button size="xs" variant="ghost" onClick={onClick}>
      Correct
    </Button>
  );
}

export function Remedies({ queued, open }: StepProps): ReactElement {
  const { facts, conflict } = queued.step;
  // Its form makes a record, and shore has one already.
  const isMergeOfNewRecord = conflict && stepDefinitionOf(facts.subject)?.ifExists;
  const sendAgain = (label: string, keeping?: 'aboard' | 'ashore'): ReactElement => (
    <Button
      size="xs"
      variant="outline"
      onClick={() => void open.device.sendAgain(facts.id, keeping).then(() => open.contacts.soon())}
    >
      {label}
    </Button>
  );
  return (
    <Wrap gap="2">
      {!isMergeOfNewRecord && <MendButton queued={queued} open={open} />}
      {conflict ? sendAgain('Keep mine', 'aboard') : sendAgain('Send again')}
      {conflict?.keepingAshore && sendAgain("Keep shore's", 'ashore')}
      <DiscardButton queued={queued} open={open} />
    </Wrap>
  );
}
