import { HStack } from '@chakra-ui/react';
import {
  pages,
  type RequisitionRow,
  requisitions,
  type RequisitionStatus as State,
  type Sent,
} from '@fairlead/contracts';
import { type Column, Day, Gauge, ListPreview, NumberCell, RecordLink, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export const REQUISITIONS_PATH = '/dashboard/purchasing/requisitions';

const STATES: Record<State, [Tone, string]> = {
  open: ['waiting', 'Waiting for a buyer'],
  ordered: ['moving', 'Being supplied'],
  delivered: ['good', 'Delivered'],
  declined: ['bad', 'Declined'],
  cancelled: ['neutral', 'Cancelled'],
};

export function RequisitionStatus({ status, urgent }: { status: State; urgent?: boolean }): ReactElement {
  const [tone, label] = STATES[status];
  return (
    <HStack gap="1" wrap="wrap">
      <Status tone={tone}>{label}</Status>
      {urgent && (status === 'open' || status === 'ordered') && <Status tone="bad">Urgent</Status>}
    </HStack>
  );
}

export const requisitionColumns: Column<RequisitionRow>[] = [
  {
    header: 'Requisition',
    sort: 'number',
    cell: ({ number, summary }) => <NumberCell number={number} about={summary} />,
  },
  { header: 'Asks for', from: 'sm', cell: ({ summary }) => summary },
  {
    header: 'Deliver to',
    from: 'xl',
    cell: ({ warehouseId, warehouseName }) => (
      <RecordLink quiet to={pages.warehouse(warehouseId)}>
        {warehouseName}
      </RecordLink>
    ),
  },
  { header: 'Raised by', from: 'lg', cell: ({ raisedBy }) => raisedBy.name },
  { header: 'Needed by', from: 'md', cell: ({ neededBy }) => neededBy && <Day date={neededBy} /> },
  { header: 'Status', cell: (requisition) => <RequisitionStatus {...requisition} /> },
  {
    header: 'Delivered',
    from: 'lg',
    cell: ({ deliveredShare }) => <Gauge share={Number(deliveredShare)} label={`${deliveredShare}%`} />,
  },
];

export function RequisitionsPreview(glance: {
  title: string;
  filters: Sent<typeof requisitions.list>;
  none: string;
}): ReactElement {
  return (
    <ListPreview
      {...glance}
      list={requisitions.list}
      all={REQUISITIONS_PATH}
      columns={requisitionColumns}
      rowLink={({ id }) => pages.requisition(id)}
    />
  );
}
