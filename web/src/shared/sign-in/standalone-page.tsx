import { Box, Heading, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useHelpLink } from '../routing/use-help-link';
import { Brand } from './brand';
import { withdrawFailure } from './notices';

/** A page outside the signed-in shell. */
export function StandalonePage({
  title,
  summary,
  wide,
  children,
}: {
  title: string;
  summary: string;
  /** For a document with lines. */
  wide?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Stack
      as="main"
      minH="100dvh"
      align="center"
      justify="center"
      gap="6"
      p="4"
      onInput={withdrawFailure}
      onSubmitCapture={withdrawFailure}
    >
      <title>{`${title} · Fairlead`}</title>
      <Box fontSize="lg">
        <Brand />
      </Box>
      <Stack
        w="full"
        maxW={wide ? '4xl' : 'md'}
        gap="5"
        p={{ base: '5', sm: '8' }}
        bg="bg.panel"
        borderWidth="1px"
        rounded="xl"
      >
        <Box>
          <Heading as="h1" size="xl" letterSpacing="tight">
            {title}
          </Heading>
          <Text color="fg.muted">{summary}</Text>
        </Box>
        {children}
      </Stack>
      <Link {...useHelpLink()} color="fg.muted">
        Help for this page
      </Link>
    </Stack>
  );
}
