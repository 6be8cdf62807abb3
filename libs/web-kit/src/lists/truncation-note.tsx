import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatCount } from './list-operation';

interface TruncationNoteProps {
  shown: number;
  total: number;
  /** Which ones are shown. */
  which?: 'first' | 'latest' | 'oldest';
  /** How to get at the rest. */
  children?: ReactNode;
}

/** Says so under a list that shows only some of its rows. */
export function TruncationNote({ shown, total, which = 'first', children }: TruncationNoteProps): ReactNode {
  if (total <= shown) return null;
  return (
    <Text px="4" py="2" color="fg.muted" fontSize="xs">
      These are the {which} {formatCount(shown)} of {formatCount(total)}. {children}
    </Text>
  );
}
