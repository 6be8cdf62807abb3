import { Box, HStack, Stack, Text } from '@chakra-ui/react';
import type { Approval, ApprovalStep } from '@fairlead/contracts';
import { Moment, Panel } from '@fairlead/web-kit';
import { Circle, CircleCheck, CircleX, Clock, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface EntryProps {
  icon: LucideIcon;
  colour?: string;
  title: string;
  children?: ReactNode;
}

function Entry({ icon: Icon, colour = 'fg.muted', title, children }: EntryProps): ReactElement {
  return (
    <HStack as="li" align="start" gap="2.5">
      <Box color={colour} mt="0.5">
        <Icon size={16} />
      </Box>
      <Box minW="0" overflowWrap="anywhere">
        <Text>{title}</Text>
        <Box color="fg.muted" fontSize="xs">
          {children}
        </Box>
      </Box>
    </HStack>
  );
}

function StepEntry({ step: { label, decision }, isWaiting }: { step: ApprovalStep; isWaiting: boolean }): ReactElement {
  if (!decision) {
    return isWaiting ? (
      <Entry icon={Clock} colour="fg.warning" title={`Waiting on ${label}`} />
    ) : (
      <Entry icon={Circle} title={`Then ${label}`} />
    );
  }
  const signer = decision.for ? `${decision.by.name} for ${decision.for.name}` : decision.by.name;
  const look =
    decision.outcome === 'approved'
      ? { icon: CircleCheck, colour: 'fg.success', title: `Approved by ${signer}` }
      : { icon: CircleX, colour: 'fg.error', title: `Rejected by ${signer}` };
  return (
    <Entry {...look}>
      <Moment at={decision.at} />
      <Text>{decision.comment}</Text>
    </Entry>
  );
}

export function ApprovalTrail({ document }: { document: Approval }): ReactElement {
  const { approvals, submittedBy, submittedAt, waitingOn } = document;
  const waiting = approvals.find(({ decision }) => !decision);
  return (
    <Panel title="Approval">
      <Stack as="ol" gap="3">
        {submittedBy && submittedAt ? (
          <Entry icon={CircleCheck} title={`Submitted by ${submittedBy.name}`}>
            <Moment at={submittedAt} />
          </Entry>
        ) : (
          <Entry icon={Circle} title="Not submitted">
            The approval matrix sets the route on submission.
          </Entry>
        )}
        {submittedAt && approvals.length === 0 && (
          <Entry icon={CircleCheck} colour="fg.success" title="No signature was needed" />
        )}
        {approvals
          .filter(({ decision }) => decision ?? waitingOn)
          .map((step, level) => (
            <StepEntry key={level} step={step} isWaiting={step === waiting} />
          ))}
      </Stack>
    </Panel>
  );
}
