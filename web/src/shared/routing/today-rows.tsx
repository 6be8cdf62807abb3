import { Box, HStack, Span } from '@chakra-ui/react';
import { Subline, UnsentMark } from '@fairlead/web-kit';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

interface TodayRowProps {
  /** The record whose unsent changes it is marked for. */
  id?: string;
  title: ReactNode;
  detail?: ReactNode;
  status?: ReactNode;
}

const look = {
  w: 'full',
  minH: '14',
  px: '4',
  py: '2',
  gap: '3',
  textAlign: 'start',
  cursor: 'pointer',
  borderTopWidth: '1px',
  borderColor: 'border.muted',
  _first: { borderTopWidth: '0' },
  _hover: { bg: 'bg.subtle' },
};

/** One thing to do on Today. All of it is the one tap that leads to doing it. */
export function TodayRow({
  id = '',
  title,
  detail,
  status,
  ...tap
}: TodayRowProps & ({ to: string } | { onTap: () => void })): ReactElement {
  const content = (
    <>
      <Box flex="1" minW="0" fontWeight="medium" overflowWrap="anywhere">
        {title} <UnsentMark of={id} />
        <Subline>{detail}</Subline>
      </Box>
      {status}
      <Span color="fg.muted" flexShrink="0">
        <ChevronRight size={16} />
      </Span>
    </>
  );
  return (
    <HStack asChild {...look}>
      {'to' in tap ? (
        <Link to={tap.to}>{content}</Link>
      ) : (
        <button type="button" onClick={({ detail: clicks }) => clicks <= 1 && tap.onTap()}>
          {content}
        </button>
      )}
    </HStack>
  );
}
