import { Flex, Span, Stack } from '@chakra-ui/react';
import type { Reason } from '@fairlead/contracts';
import { RemedyLink } from '@fairlead/web-kit';
import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

function Line({ reason, stops }: { reason: Reason; stops: boolean }): ReactElement {
  return (
    <Flex as="li" gap="2.5" align="start">
      <Span color={stops ? 'fg.error' : 'fg.warning'} mt="0.5">
        {stops ? <CircleX size={16} aria-label="Reason" /> : <TriangleAlert size={16} aria-label="Warning" />}
      </Span>
      <Flex flex="1" minW="0" columnGap="4" justify="space-between" direction={{ base: 'column', md: 'row' }}>
        <Span overflowWrap="anywhere">{reason.message}</Span>
        <Span whiteSpace="nowrap" minH="6">
          <RemedyLink to={reason.page}>{reason.remedy}</RemedyLink>
        </Span>
      </Flex>
    </Flex>
  );
}

/** What stands in the way, and then what only needs attention, each with the way to put it right. */
export function Reasons({ reasons, warnings }: { reasons: Reason[]; warnings: Reason[] }): ReactNode {
  if (reasons.length + warnings.length === 0) return null;
  return (
    <Stack as="ul" gap="1.5" aria-label="Reasons">
      {[...reasons, ...warnings].map((reason, at) => (
        <Line key={at} reason={reason} stops={at < reasons.length} />
      ))}
    </Stack>
  );
}
