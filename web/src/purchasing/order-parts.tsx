import { Box, HStack, Stack, Text } from '@chakra-ui/react';
import { type ApprovalStep, pages, type PurchaseOrder, purchaseOrders } from '@fairlead/contracts';
import { Day, Facts, Moment, Panel, RecordLink, VerbButton } from '@fairlead/web-kit';
import { Circle, CircleCheck, CircleX, Clock, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export function OrderFacts({ order }: { order: PurchaseOrder }): ReactElement {
  return (
    <Panel>
      <Facts
        facts={{
          Vendor: <RecordLink to={pages.vendor(order.vendorId)}>{order.vendorName}</RecordLink>,
          'Deliver to': <RecordLink to={pages.warehouse(order.warehouseId)}>{order.warehouseName}</RecordLink>,
          Division: order.divisionId && (
            <RecordLink to={pages.division(order.divisionId)}>{order.divisionName}</RecordLink>
          ),
          Date: <Day date={order.date} />,
          'Raised by': order.raisedBy.name,
        }}
        note={order.note}
      />
    </Panel>
  );
}

export function DecisionButtons({ order, onDone }: { order: PurchaseOrder; onDone?: () => void }): ReactNode {
  if (!order.actions.includes('approve')) return null;
  return (
    <>
      <VerbButton
        operation={purchaseOrders.reject}
        record={order}
        label="Reject"
        done={`${order.number} rejected`}
        confirm={{
          title: `Reject ${order.number}`,
          consequence: `It goes back to ${order.raisedBy.name}, who can correct it.`,
          reasonLabel: 'Reason',
        }}
        onDone={onDone}
      />
      <VerbButton
        operation={purchaseOrders.approve}
        record={order}
        label="Approve"
        done={`${order.number} signed`}
        variant="solid"
        onDone={onDone}
      />
    </>
  );
}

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
  const look =
    decision.outcome === 'approved'
      ? { icon: CircleCheck, colour: 'fg.success', title: `Approved by ${decision.by.name}` }
      : { icon: CircleX, colour: 'fg.error', title: `Rejected by ${decision.by.name}` };
  return (
    <Entry {...look}>
      <Moment at={decision.at} />
      <Text>{decision.comment}</Text>
    </Entry>
  );
}

export function ApprovalTrail({ order }: { order: PurchaseOrder }): ReactElement {
  const { approvals, submittedBy, submittedAt, status } = order;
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
          .filter(({ decision }) => decision ?? status === 'pending')
          .map((step, level) => (
            <StepEntry key={level} step={step} isWaiting={step === waiting} />
          ))}
      </Stack>
    </Panel>
  );
}
