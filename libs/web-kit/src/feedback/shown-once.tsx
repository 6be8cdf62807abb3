import { Button, Clipboard, Flex, Text } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, use, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useBeforeUnload, useBlocker } from 'react-router';
import { DismissalContext } from '../layout/dismissal';
import { Callout } from './states';

interface ShownOnceProps {
  secret: string;
  advice: string;
  onDone: () => void;
}

export function SecretText({ children }: { children: string }): ReactElement {
  return (
    <Text
      as="code"
      p="3"
      rounded="l2"
      bg="bg.muted"
      fontFamily="mono"
      whiteSpace="pre-line"
      overflowWrap="anywhere"
      userSelect="all"
    >
      {children}
    </Text>
  );
}

/** Keeps the page and the overlay that it is in from being left, and says why once that has been tried. */
function BlockLeaving(): ReactNode {
  const dismissal = use(DismissalContext);
  const [wasTried, setWasTried] = useState(false);
  useEffect(() => dismissal?.objectWith(() => setWasTried(true)), [dismissal]);
  useBeforeUnload((event) => event.preventDefault());
  const blocker = useBlocker(true);
  useEffect(() => {
    if (blocker.state === 'blocked') blocker.reset();
  }, [blocker]);
  if (blocker.state === 'blocked' && !wasTried) setWasTried(true);

  return (
    wasTried && (
      <Text role="alert" color="fg.error" ref={(shown) => shown?.scrollIntoView({ block: 'nearest' })}>
        This can't be shown again. Save it first, then press “I have saved it”.
      </Text>
    )
  );
}

/** The only way on from what is shown once: Esc, a click beside it and a link all wait for this button. */
export function SavedButton({ onDone, children }: { onDone: () => void; children?: ReactNode }): ReactElement {
  const [isSaved, setIsSaved] = useState(false);

  function goOn(): void {
    // The guard must be gone before `onDone` navigates.
    flushSync(() => setIsSaved(true));
    onDone();
  }

  return (
    <>
      {!isSaved && <BlockLeaving />}
      <Flex gap="2" justify="end" wrap="wrap">
        {children}
        <Button onClick={goOn}>I have saved it</Button>
      </Flex>
    </>
  );
}

/** A secret that the server can't show again. */
export function ShownOnce({ secret, advice, onDone }: ShownOnceProps): ReactElement {
  return (
    <>
      <Callout status="warning" title="You see this only now">
        {advice}
      </Callout>
      <SecretText>{secret}</SecretText>
      <SavedButton onDone={onDone}>
        <Clipboard.Root value={secret}>
          <Clipboard.Trigger asChild>
            <Button variant="outline">
              <Clipboard.Indicator copied="Copied">Copy</Clipboard.Indicator>
            </Button>
          </Clipboard.Trigger>
        </Clipboard.Root>
      </SavedButton>
    </>
  );
}
