import { Flex, Heading, HStack, Stack } from '@chakra-ui/react';
import type { Approval } from '@fairlead/contracts';
import { RecordLink, useMay } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { Attachments } from '../records/attachments';
import { ApprovalTrail } from './approval-trail';

interface SigningPreviewProps {
  document: Approval & { id: string; number: string };
  page: string;
  /** The buttons that approve and reject. */
  decision: ReactNode;
  /** What is being signed for. */
  children: ReactNode;
}

/** A document as its approver sees it in a queue. */
export function SigningPreview({ document, page, decision, children }: SigningPreviewProps): ReactElement {
  return (
    <Stack gap="4">
      <Flex justify="space-between" align="center" gap="3" wrap="wrap">
        <Heading as="h2" size="lg">
          <RecordLink quiet to={page}>
            {document.number}
          </RecordLink>
        </Heading>
        <HStack>{decision}</HStack>
      </Flex>
      {children}
      {useMay()('document.read') && <Attachments recordId={document.id} />}
      <ApprovalTrail document={document} />
    </Stack>
  );
}
