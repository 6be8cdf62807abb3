import { HStack, Stack } from '@chakra-ui/react';
import { type Deferral, type WorkOrder, workOrders } from '@fairlead/contracts';
import { Callout, formatDay, VerbButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { dueInWords, onMeter } from '../schedules/schedule-columns';

const REASONS: Partial<Record<WorkOrder['status'], string>> = {
  'on-hold': 'Why it is on hold',
  cancelled: 'Why it was cancelled',
  'in-progress': 'Why it was reopened',
};

function DeferralNote({ order, deferral }: { order: WorkOrder; deferral: Deferral }): ReactElement {
  const { toDate, toReading, reason, askedBy, status, decidedBy, comment } = deferral;
  const until = dueInWords(toDate, toReading, order.meterUnit);
  const title = decidedBy
    ? `Deferral to ${until} ${status} by ${decidedBy.name}`
    : `${askedBy.name} asks to defer this to ${until}`;
  const rejecting = {
    title: 'Reject the deferral?',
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
              label="Approve deferral"
              done="It is deferred"
            />
            <VerbButton
              operation={workOrders.rejectDeferral}
              record={order}
              label="Reject"
              done="The deferral is rejected"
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
      {reason && (
        <Callout status="info" title={REASONS[status]}>
          {reason}
        </Callout>
      )}
      {deferral && (deferral.decidedBy ?? order.awaitsDeferral) && <DeferralNote order={order} deferral={deferral} />}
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
