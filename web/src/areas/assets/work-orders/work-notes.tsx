import { HStack, Stack } from '@chakra-ui/react';
import { type Deferral, pages, type WorkOrder, workOrders } from '@fairlead/contracts';
import { Callout, formatDay, RecordLink, VerbButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { dueInWords, onMeter } from '../../../shared/assets/schedule-columns';

const REASONS: Partial<Record<WorkOrder['status'], string>> = {
  'on-hold': 'Why it is on hold',
  cancelled: 'Why it was cancelled',
  'in-progress': 'Why it was reopened',
};

function requestInWords({ toDate, toReading, toPriority, cancels }: Deferral, { meterUnit }: WorkOrder): string {
  const until = dueInWords(toDate, toReading, meterUnit);
  const wishes = [
    cancels && 'cancel this',
    toPriority && `lower its priority to ${toPriority}`,
    until && `defer this to ${until}`,
  ];
  return wishes.filter(Boolean).join(' and ');
}

function DeferralNote({ order, deferral }: { order: WorkOrder; deferral: Deferral }): ReactElement {
  const { toPriority, cancels, reason, askedBy, status, decidedBy, comment } = deferral;
  const wish = requestInWords(deferral, order);
  const noun = cancels ? 'cancellation' : toPriority ? 'change' : 'deferral';
  const title = decidedBy ? `${decidedBy.name} ${status} the request to ${wish}` : `${askedBy.name} asks to ${wish}`;
  const rejecting = {
    title: `Reject the ${noun}?`,
    consequence: 'The work stays due as it is.',
    reasonLabel: 'Reason',
  };
  return (
    <Callout status={decidedBy ? 'info' : 'warning'} title={title}>
      <Stack gap="2">
        <span>{[reason, comment].filter(Boolean).join(' – ')}</span>
        {order.actions.includes('approve-deferral') && (
          <HStack colorPalette="sea">
            <VerbButton
              operation={workOrders.approveDeferral}
              record={order}
              variant="solid"
              label={`Approve ${noun}`}
              done={`The ${noun} is approved`}
            />
            <VerbButton
              operation={workOrders.rejectDeferral}
              record={order}
              label="Reject"
              done={`The ${noun} is rejected`}
              confirm={rejecting}
            />
          </HStack>
        )}
      </Stack>
    </Callout>
  );
}

/** What someone opening the order must know before its particulars. */
export function WorkNotes({ order }: { order: WorkOrder }): ReactElement {
  const { reason, status, missed, meterUnit, partsRefusal } = order;
  const deferral = order.deferrals.at(-1);
  const passed = [...missed.readings.map((reading) => onMeter(reading, meterUnit)), ...missed.dates.map(formatDay)];
  return (
    <>
      {order.isHistory && (
        <Callout status="info" title="From an earlier system">
          Its cost shows in the cost reports, and is not in the books. To correct it, import its row again.
        </Callout>
      )}
      {reason && (
        <Callout status="info" title={REASONS[status]}>
          {reason}
        </Callout>
      )}
      {deferral && (deferral.decidedBy ?? order.awaitsDeferral) && <DeferralNote order={order} deferral={deferral} />}
      {order.inDoubt && status !== 'cancelled' && (
        <Callout status="warning" title="The meter reading behind this work was corrected">
          {status === 'completed'
            ? 'Its schedule now counts from the corrected total.'
            : 'By the corrected total it may not be due yet. Finish it early, or cancel it.'}
        </Callout>
      )}
      {order.defects.length > 0 && (
        <Callout status="warning" title="Defects raised by its checklist">
          {order.defects.map(({ id, number, title }) => (
            <div key={id}>
              <RecordLink quiet underlined to={pages.workOrder(id)}>{`${number}, ${title}`}</RecordLink>
            </div>
          ))}
        </Callout>
      )}
      {missed.count > 0 && (
        <Callout
          status="warning"
          title={missed.count === 1 ? 'One more service was missed' : `${missed.count} more services were missed`}
        >
          It also fell due at {passed.join('; ')}
          {missed.count > passed.length && ' and later'}. This one work order stands for them all.
        </Callout>
      )}
      {partsRefusal && order.short && (
        <Callout status="warning" title="The store could not issue the parts">
          {partsRefusal}
        </Callout>
      )}
    </>
  );
}
