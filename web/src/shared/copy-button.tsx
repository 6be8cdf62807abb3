import { Button, Clipboard } from '@chakra-ui/react';
import type { ReactElement } from 'react';

export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  return (
    <Clipboard.Root value={text}>
      <Clipboard.Trigger asChild>
        <Button variant="outline" size="xs" aria-label={label}>
          <Clipboard.Indicator copied="Copied">{label}</Clipboard.Indicator>
        </Button>
      </Clipboard.Trigger>
    </Clipboard.Root>
  );
}
