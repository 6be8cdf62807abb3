import { Button, Wrap } from '@chakra-ui/react';
import { inWords } from '@fairlead/contracts';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { RecordLink } from '../display/links';
import { Callout } from '../feedback/states';
import type { FormController } from './form-controller';
import type { Posted } from './form-sender';
import type { Correction } from './form-submission';

interface PostedProps {
  controller: FormController;
  posted: Posted;
}

interface PostedRecord {
  id?: string;
  number?: string | null;
  name?: string;
  title?: string;
  actions?: string[];
}

/** What a try made, as the end of a sentence that says it went through. */
export function PostedName({ controller, posted }: PostedProps): ReactNode {
  const { id, number, name, title } = posted.output as PostedRecord;
  const label = number ?? name ?? title;
  const page = controller.model.commandOf(posted.pressed).posts?.page;
  if (!page || !id) return label && `: ${label}`;
  return (
    <>
      {': '}
      <RecordLink underlined quiet to={page(id)}>
        {label ?? 'open it'}
      </RecordLink>
    </>
  );
}

/** A try whose answer was lost went through, and the form holds something else by now. The user says what that is. */
export function AlreadyPosted({ controller, posted, isBusy }: PostedProps & { isBusy: boolean }): ReactNode {
  useWatch();
  if (!controller.model.differsFrom(posted)) return null;

  const { actions = [] } = posted.output as PostedRecord;
  const undoing = controller.model.commandOf(posted.pressed).posts?.reverse?.subject.split('.').at(-1);
  const choice = (how: Correction, label: string): ReactElement => (
    <Button
      size="xs"
      variant="outline"
      bg="bg.panel"
      disabled={isBusy}
      onClick={() => void controller.submission.correct(posted, how)}
    >
      {label}
    </Button>
  );
  return (
    <Callout status="warning" title="This was already posted">
      The answer was lost, but your earlier try went through
      <PostedName controller={controller} posted={posted} />. What you have typed since is not in it.
      <Wrap gap="2" mt="2" colorPalette="gray">
        {actions.includes('edit') && controller.model.changeTo(posted) && choice('change', 'Save my changes to it')}
        {undoing && actions.includes(undoing) && choice('reverse', `${inWords(undoing)} it and send this instead`)}
        {choice('keep', 'Leave it as it was sent')}
        {!controller.model.edits && choice('add', 'Send this as another one')}
      </Wrap>
    </Callout>
  );
}
