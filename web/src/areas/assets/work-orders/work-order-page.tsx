import {
  inWords,
  pages,
  purchaseOrders,
  type WorkStatus as State,
  type WorkOrder,
  workOrders,
} from '@fairlead/contracts';
import {
  type Column,
  Day,
  Facts,
  formatDay,
  formatQuantity,
  linkTo,
  ListPreview,
  Loaded,
  Moment,
  Money,
  NameAndCode,
  NewButton,
  NoWrap,
  numbered,
  Page,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  StatusPath,
  Sums,
  useMay,
  useRead,
  useRecordId,
  WithAside,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { AssetLink } from '../../../shared/assets/asset-parts';
import { onMeter } from '../../../shared/assets/schedule-columns';
import { Due, PriorityMark, WorkStatus } from '../../../shared/assets/work-columns';
import { WorkOrderPermits } from '../../../shared/marine/work-order-permits';
import { OrderStatus } from '../../../shared/purchasing/order-columns';
import { Photos } from '../../../shared/records/photos';
import { RecordHistory } from '../../../shared/records/record-history';
import { CostLink } from '../../../shared/reports/cost-links';
import { RelatedLink } from '../../../shared/safety/safety-parts';
import { WorkPrecautions } from '../../../shared/safety/work-precautions';
import { Checklist } from './checklist';
import { PartsPanel } from './parts-panel';
import { WorkActions } from './work-actions';
import { WorkNotes } from './work-notes';

const REACHED: Partial<Record<State, number>> = { open: 0, 'in-progress': 1, 'on-hold': 1, completed: 2 };

const costColumns: Column<{ what: string; detail: string; amount: string }>[] = [
  { header: 'For', cell: ({ what, detail }) => <NameAndCode name={what} code={detail} /> },
  { header: 'Cost', align: 'end', cell: ({ amount }) => <Money amount={amount} /> },
];

export function WorkOrderPage(): ReactElement {
  const query = useRead(workOrders.get, { id: useRecordId() });
  const order = query.currentData;
  return (
    <Page
      title={order?.number ?? 'Work order'}
      summary={order?.title}
      back={{ to: `${pages.workOrders}?unfinished=true`, label: 'Work orders' }}
      status={order && <WorkStatus order={order} />}
      actions={order && <WorkActions order={order} />}
    >
      <Loaded query={query}>{(loaded) => <WorkBody order={loaded} />}</Loaded>
    </Page>
  );
}

function WorkFacts({ order }: { order: WorkOrder }): ReactElement {
  const { scheduleId, meterId, meterUnit, warehouseId, completedBy, completedAt, downtimeHours, estimatedHours } =
    order;
  const includes = order.absorbed.map(({ id, name }) => (
    <div key={id}>
      <RecordLink to={pages.pmSchedule(id)}>{name}</RecordLink>
    </div>
  ));
  return (
    <Panel>
      <Facts
        notes={{ [scheduleId ? 'Instructions' : 'Details']: order.description, Findings: order.findings }}
        facts={{
          Asset: <AssetLink of={order} />,
          Kind: inWords(order.kind),
          Priority: <PriorityMark priority={order.priority} />,
          'Assigned to': order.assignee?.name,
          Due: (order.dueOn ?? order.dueReading) && <Due order={order} />,
          Planned: !order.isHistory && <Day date={order.plannedOn} />,
          'Meter now': meterId && !order.completedOn && (
            <RecordLink to={pages.meter(meterId)}>{onMeter(order.meterLifetime, meterUnit)}</RecordLink>
          ),
          Estimate: estimatedHours && <Quantity value={estimatedHours} unit="h" />,
          'Raised by': scheduleId ? (
            <RecordLink to={pages.pmSchedule(scheduleId)}>Its schedule</RecordLink>
          ) : (
            order.raisedBy?.name
          ),
          Project: linkTo(pages.project, order.projectId, order.projectNumber),
          'Raised for': order.raisedFor ? (
            <RelatedLink to={order.raisedFor} />
          ) : (
            order.alarmId && <RecordLink to={pages.alarm(order.alarmId)}>An alarm</RecordLink>
          ),
          'Found in': order.foundIn && (
            <RecordLink to={pages.workOrder(order.foundIn.id)}>{order.foundIn.number}</RecordLink>
          ),
          Includes: includes.length > 0 && includes,
          'Parts from': warehouseId && <RecordLink to={pages.warehouse(warehouseId)}>{order.warehouseName}</RecordLink>,
          'Former number': order.formerNumber,
          Completed: order.isHistory ? (
            <Day date={order.plannedOn} />
          ) : (
            completedBy && completedAt && <Moment at={completedAt} />
          ),
          'Completed by': completedBy?.name ?? order.pastWorker,
          Labour: order.pastHours && <Quantity value={order.pastHours} unit="h" />,
          'Meter then': order.completedOn && onMeter(order.completedReading, meterUnit),
          'Signed off by': order.signedOffBy?.name,
          Downtime: downtimeHours && <Quantity value={downtimeHours} unit="h" />,
          'Failure cause': order.failureCause && inWords(order.failureCause),
        }}
      />
    </Panel>
  );
}

function CostLines({ order: { labour, outsideCosts, outsideCostBilled } }: { order: WorkOrder }): ReactNode {
  const lines = [
    ...labour.map(({ worker, date, hours, amount }) => ({
      what: worker,
      detail: `${formatQuantity(hours)} h on ${formatDay(date)}`,
      amount,
    })),
    ...outsideCosts.map(({ description, amount }) => ({
      what: description,
      detail: outsideCostBilled ? 'Outside, replaced by a bill' : 'Outside',
      amount,
    })),
  ];
  if (lines.length === 0) return null;
  return (
    <Panel flush title="Labour and outside cost">
      <RowsTable label="Labour and outside cost" rows={numbered(lines)} columns={costColumns} />
    </Panel>
  );
}

function Related({ order }: { order: WorkOrder }): ReactElement {
  const workOrderId = order.id;
  return (
    <>
      <Panel
        flush
        title="Cost"
        action={
          <NewButton
            needs="vendor-bill.write"
            variant="outline"
            size="xs"
            to={withFilters(pages.vendorBill('new'), { workOrder: workOrderId })}
          >
            Enter bill
          </NewButton>
        }
      >
        <Sums
          wide
          sums={{
            Labour: <CostLink amount={order.labourCost} of={{ workOrderId, kind: 'labour' }} />,
            Parts: <CostLink amount={order.partsCost} of={{ workOrderId, kind: 'parts' }} />,
            'Services ordered': <CostLink amount={order.servicesCost} of={{ workOrderId, kind: 'services' }} />,
            'Other outside cost': <CostLink amount={order.outsideCost} of={{ workOrderId, kind: 'outside' }} />,
            Total: <CostLink amount={order.cost} of={{ workOrderId }} />,
          }}
        />
      </Panel>
      <WorkPrecautions work={order} as="workOrderId" isOpen={order.actions.includes('complete')} />
      <WorkOrderPermits workOrderId={order.id} aboardId={order.aboardId} />
      {useMay()('purchase-order.read') && (
        <ListPreview
          title="Purchase orders"
          list={purchaseOrders.list}
          filters={{ workOrderId: order.id }}
          all="/dashboard/purchasing/purchase-orders"
          columns={[
            { header: 'Order', cell: ({ number }) => <NoWrap>{number}</NoWrap> },
            { header: 'Status', cell: (row) => <OrderStatus order={row} /> },
          ]}
          rowLink={({ id }) => pages.purchaseOrder(id)}
          none="Nothing is ordered for it."
        />
      )}
    </>
  );
}

function WorkBody({ order }: { order: WorkOrder }): ReactElement {
  const stages = ['Open', 'In progress', ...(order.needsSignOff ? ['Sign-off'] : []), 'Done'];
  const reached = order.status === 'completed' && !order.awaitsSignOff ? stages.length : REACHED[order.status];
  return (
    <>
      {reached !== undefined && <StatusPath stages={stages} reached={reached} />}
      <WorkNotes order={order} />
      <WithAside last={<RecordHistory id={order.id} />} aside={<Related order={order} />}>
        <WorkFacts order={order} />
        <PartsPanel order={order} />
        <Checklist steps={order.checklist} />
        <Photos
          recordId={order.id}
          prompt={order.actions.includes('edit') ? 'None yet. Show what you found.' : undefined}
        />
        <CostLines order={order} />
      </WithAside>
    </>
  );
}
