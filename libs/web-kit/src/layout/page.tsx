import { Box, Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { UnsentMark } from '../display/unsent-mark';

interface PageProps {
  title: string;
  /** Beside the title. */
  status?: ReactNode;
  summary?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, status, summary, back, actions, children }: PageProps): ReactElement {
  return (
    <Stack gap="5" px={{ base: '4', lg: '8' }} py={{ base: '4', lg: '6' }} maxW="90rem" mx="auto">
      <title>{`${title} · Fairlead`}</title>
      <Flex justify="space-between" align="end" gap="3" wrap="wrap">
        <Box minW="0">
          {back && (
            <HStack asChild gap="0.5" ms="-1" minH="6" w="fit-content" color="fg.muted" _hover={{ color: 'fg' }}>
              <Link to={back.to}>
                <ChevronLeft size={16} /> {back.label}
              </Link>
            </HStack>
          )}
          <HStack gap="3" wrap="wrap" minH="9" css={{ '--status-width': '20rem' }}>
            <Heading as="h1" size="xl" letterSpacing="tight" overflowWrap="anywhere">
              {title}
            </Heading>
            {status}
            <UnsentMark isLink of={useLocation().pathname.split('/')} />
          </HStack>
          {summary && <Text color="fg.muted">{summary}</Text>}
        </Box>
        <HStack wrap="wrap" _empty={{ display: 'none' }}>
          {actions}
        </HStack>
      </Flex>
      {children}
    </Stack>
  );
}
