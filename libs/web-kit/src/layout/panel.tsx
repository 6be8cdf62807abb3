import { Box, Flex, Grid, Heading, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface PanelProps {
  title?: string;
  action?: ReactNode;
  /** For a table, which runs to the edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, action, flush, children }: PanelProps): ReactElement {
  return (
    <Box as="section" bg="bg.panel" borderWidth="1px" rounded="l3" minW="0" flexShrink="0" overflow="clip">
      {title && (
        <Flex px="4" h="11" align="center" justify="space-between" borderBottomWidth="1px" borderColor="border.muted">
          <Heading as="h2" size="sm">
            {title}
          </Heading>
          {action}
        </Flex>
      )}
      <Box p={flush ? '0' : '4'}>{children}</Box>
    </Box>
  );
}

/** A document's body, with what relates to it alongside. On a phone, that goes underneath. */
export function WithAside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 19rem' }} gap="5" alignItems="start">
      <Stack gap="5">{children}</Stack>
      <Stack gap="5">{aside}</Stack>
    </Grid>
  );
}
