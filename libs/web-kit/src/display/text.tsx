import { Badge, Box, Span, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

export type Tone = 'neutral' | 'waiting' | 'moving' | 'good' | 'bad';

const PALETTES: Record<Tone, string> = { neutral: 'gray', waiting: 'orange', moving: 'sea', good: 'green', bad: 'red' };

export function Status({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  return (
    <Badge
      colorPalette={PALETTES[tone]}
      maxW={{ base: 'var(--status-width, 10rem)', md: 'var(--status-width, 16rem)' }}
      verticalAlign="middle"
    >
      <Box boxSize="1.5" rounded="full" bg="colorPalette.solid" flexShrink="0" />
      <Span truncate title={typeof children === 'string' ? children : undefined}>
        {children}
      </Span>
    </Badge>
  );
}

export function Muted({ children }: { children: ReactNode }): ReactElement {
  return (
    <Span color="fg.muted" fontWeight="normal">
      {children}
    </Span>
  );
}

/** A document's number, which never breaks over two lines. */
export function NoWrap({ children }: { children: ReactNode }): ReactElement {
  return <Span whiteSpace="nowrap">{children}</Span>;
}

/** A name with its code: side by side where there is room, and stacked on a phone. */
export function NameAndCode({ name, code }: { name: ReactNode; code: ReactNode }): ReactElement {
  return (
    <>
      <Span me="2">{name}</Span>
      <Span color="fg.muted" fontSize="xs" fontWeight="normal" display={{ base: 'block', md: 'inline-block' }}>
        {code}
      </Span>
    </>
  );
}

/** A second, quieter line in a cell. */
export function Subline({ children }: { children: ReactNode }): ReactElement {
  return (
    <Span display="block" fontSize="xs" fontWeight="normal" color="fg.muted">
      {children}
    </Span>
  );
}

/** A list's first cell. On a phone it also says what the document is about, whose own column is left out there. */
export function NumberCell({ number, about }: { number: string; about: string }): ReactElement {
  return (
    <>
      <NoWrap>{number}</NoWrap>
      <Text hideFrom="sm" fontSize="xs" fontWeight="normal" color="fg.muted">
        {about}
      </Text>
    </>
  );
}
