import { Button, Clipboard, Flex, Text } from '@chakra-ui/react';
import { Callout } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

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

/** A secret that the server can't show again. */
export function ShownOnce({ secret, advice, onDone }: ShownOnceProps): ReactElement {
  return (
    <>
      <Callout status="warning" title="You see this only now">
        {advice}
      </Callout>
      <SecretText>{secret}</SecretText>
      <Flex gap="2" justify="end">
        <Clipboard.Root value={secret}>
          <Clipboard.Trigger asChild>
            <Button variant="outline">
              <Clipboard.Indicator copied="Copied">Copy</Clipboard.Indicator>
            </Button>
          </Clipboard.Trigger>
        </Clipboard.Root>
        <Button onClick={onDone}>I have saved it</Button>
      </Flex>
    </>
  );
}
