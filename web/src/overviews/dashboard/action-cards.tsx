import { Box, Flex, Skeleton, Span } from '@chakra-ui/react';
import type { Permission } from '@fairlead/contracts';
import { formatCount, Panel, useMay, useRead, useToday } from '@fairlead/web-kit';
import { ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { type ActionItem, actionItemsOn } from './action-items';
import { UNAVAILABLE, useAutoRetry } from './use-auto-retry';

function Count({ total, isLate }: { total: number; isLate?: boolean }): ReactElement {
  if (total === 0) return <span>0</span>;
  return (
    <Flex as="span" align="center" gap="1.5" fontSize="md" fontWeight="semibold" color={isLate ? 'fg.error' : 'fg'}>
      {isLate && <TriangleAlert size={14} />}
      {formatCount(total)}
    </Flex>
  );
}

function ActionItemRow({ label, list, filters, to, isLate }: ActionItem): ReactElement {
  const { data, problem } = useAutoRetry(useRead(list, { ...filters, limit: 1 }));
  return (
    <Flex
      asChild
      h="9"
      ps="4"
      pe="2.5"
      gap="1.5"
      align="center"
      fontVariantNumeric="tabular-nums"
      color={problem || data?.total === 0 ? 'fg.muted' : 'fg'}
      bg={problem && 'bg.subtle'}
      _hover={{ bg: 'bg.muted' }}
    >
      <Link to={to}>
        <Span flex="1" truncate>
          {label}
        </Span>{' '}
        {problem && <Span fontSize="xs">{UNAVAILABLE}</Span>}
        {!problem && (data ? <Count total={data.total} isLate={isLate} /> : <Skeleton h="4" w="6" />)}
        <Box as="span" color="fg.muted">
          <ChevronRight size={14} />
        </Box>
      </Link>
    </Flex>
  );
}

/** A card for each kind of work that is the user's. Each figure is its list's own count, so the two always agree. */
export function ActionCards(): ReactElement {
  const may = useMay();
  const isTheirs = ({ list: { access }, forHoldersOf }: ActionItem): boolean =>
    (access === 'signed-in' || may(access as Permission)) && (forHoldersOf?.some(may) ?? true);
  const cards = Object.entries(actionItemsOn(useToday()))
    .map(([title, concerns]) => ({ title, concerns: concerns.filter(isTheirs) }))
    .filter(({ concerns }) => concerns.length > 0);

  return (
    <>
      {cards.map(({ title, concerns }) => (
        <Box key={title} pb="4" breakInside="avoid">
          <Panel flush title={title}>
            <Box as="ul" py="1">
              {concerns.map((concern) => (
                <li key={concern.to}>
                  <ActionItemRow {...concern} />
                </li>
              ))}
            </Box>
          </Panel>
        </Box>
      ))}
    </>
  );
}
