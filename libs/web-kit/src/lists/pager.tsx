import { Flex, HStack, IconButton, Span } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatCount } from './list-operation';
import type { List } from './use-list';

/** The foot of a list: how many rows match, the way to its other pages, and what else it has to say. */
export function Pager({ list, children }: { list: List; children?: ReactNode }): ReactElement {
  const { query, nextPage, previousPage } = list;
  const total = query.data?.total ?? 0;
  return (
    <Flex px="4" py="1" minH="10" align="center" justify="space-between" gap="3" wrap="wrap" bg="bg.subtle">
      <HStack gap="1">
        <Span color="fg.muted" me="2" aria-live="polite">
          {formatCount(total)} {total === 1 ? 'row' : 'rows'}
        </Span>
        {(nextPage ?? previousPage) && (
          <>
            <IconButton
              aria-label="Previous page"
              size="xs"
              variant="ghost"
              disabled={!previousPage}
              onClick={previousPage}
            >
              <ChevronLeft />
            </IconButton>
            <IconButton aria-label="Next page" size="xs" variant="ghost" disabled={!nextPage} onClick={nextPage}>
              <ChevronRight />
            </IconButton>
          </>
        )}
      </HStack>
      <Span fontWeight="semibold">{children}</Span>
    </Flex>
  );
}
