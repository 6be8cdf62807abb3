import { Box, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { type OrderRevision, type PurchaseOrder, purchaseOrders, type TermChange } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Moment,
  Muted,
  numbered,
  Panel,
  RowsTable,
  Status,
  type Tone,
  TruncationNote,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

const STATES: Record<OrderRevision['status'], [Tone, string]> = {
  pending: ['waiting', 'Waiting for approval'],
  agreed: ['good', 'Took effect'],
  rejected: ['bad', 'Rejected'],
  withdrawn: ['neutral', 'Withdrawn'],
};

const columns: Column<TermChange & { id: string }>[] = [
  { header: 'What changed', cell: ({ subject }) => subject },
  { header: 'Was', align: 'end', cell: ({ from }) => <Muted>{from === null ? 'None' : <del>{from}</del>}</Muted> },
  {
    header: 'Became',
    align: 'end',
    cell: ({ to, needsApproval }) => (
      <Span fontWeight="medium" color={needsApproval ? 'fg.warning' : undefined}>
        {to ?? 'None'}
        {needsApproval && (
          <Span display="block" fontSize="xs" fontWeight="normal">
            Takes approval
          </Span>
        )}
      </Span>
    ),
  },
];

function useRevisions({ id }: PurchaseOrder): OrderRevision[] {
  return useRead(purchaseOrders.revisions, { id }).currentData?.items ?? [];
}

function Revision({ revision, status, amendedBy, amendedAt, reason, objection, changes }: OrderRevision): ReactElement {
  const [tone, label] = STATES[status];
  return (
    <Panel flush title={`Revision ${revision}`} action={<Status tone={tone}>{label}</Status>}>
      <Stack gap="0.5" px="4" py="3" overflowWrap="anywhere">
        <HStack color="fg.muted" fontSize="xs">
          {amendedBy.name} <Moment at={amendedAt} />
        </HStack>
        {reason && <Text>{reason}</Text>}
        {objection && <Box color="fg.error">Rejected: {objection}</Box>}
      </Stack>
      <RowsTable label={`Changes of revision ${revision}`} rows={numbered(changes)} columns={columns} />
    </Panel>
  );
}

/** What an approver is being asked to agree to. */
export function PendingRevision({ order }: { order: PurchaseOrder }): ReactNode {
  const pending = useRevisions(order).find(({ status }) => status === 'pending');
  return pending && <Revision {...pending} />;
}

/** The order looks as it did before, so its buyer might take the amendment for agreed or still waiting. */
export function RejectedRevision({ order }: { order: PurchaseOrder }): ReactNode {
  const [latest] = useRevisions(order);
  if (latest?.status !== 'rejected' || !order.actions.includes('amend')) return null;
  return (
    <Callout status="warning" title={`Revision ${latest.revision} was rejected, and the approved terms stand`}>
      {latest.objection}
    </Callout>
  );
}

export function SettledRevisions({ order: { id } }: { order: PurchaseOrder }): ReactElement {
  const { items = [], total = 0 } = useRead(purchaseOrders.revisions, { id }).currentData ?? {};
  return (
    <>
      {items.map((revision) => revision.status !== 'pending' && <Revision key={revision.id} {...revision} />)}
      <TruncationNote shown={items.length} total={total} which="latest">
        The order's history has the earlier revisions.
      </TruncationNote>
    </>
  );
}
