import { Flex, Text } from '@chakra-ui/react';
import { dispatch, inWords, pages, Tap } from '@fairlead/contracts';
import { TIME_OF_TAP } from '@fairlead/rules';
import {
  Callout,
  type Column,
  DialogButton,
  Facts,
  Form,
  FormButtons,
  formatQuantity,
  LinkButton,
  linkTo,
  Moment,
  MomentField,
  NoRows,
  NoteField,
  notify,
  Panel,
  RowsTable,
  SheetButton,
  Subline,
  TickField,
  useCompanyClock,
  useOperationForm,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import {
  type Boat,
  boatsLacking,
  boatsOnDuty,
  type HarbourJob,
  isBackShortHanded,
  routeOf,
  sizeOf,
  stateOfBoat,
} from './harbour-job';
import { OrderForm } from './order-form';
import { TimesButton } from './times-form';

function CancelForm({ job, onDone }: { job: HarbourJob; onDone: () => void }): ReactElement {
  const { cancelledAt, cancellationWaived } = job.harbour;
  const form = useOperationForm({
    operation: dispatch.cancel,
    record: job,
    values: { reason: job.reason ?? '', at: cancelledAt ?? '', waived: cancellationWaived },
    onDone: () => {
      notify(`${job.number} is cancelled`);
      onDone();
    },
  });
  return (
    <Form form={form}>
      {!cancelledAt && (
        <Text color="fg.muted">This can't be undone. A late cancellation is charged by the tariff.</Text>
      )}
      <NoteField name="reason" label="Reason" />
      <MomentField name="at" label="When they called it off" hint="Now, if left empty." />
      <TickField name="waived" label="Charge nothing for it" />
      <FormButtons submit={cancelledAt ? 'Save' : 'Cancel order'} />
    </Form>
  );
}

export function OrderActions({ job }: { job: HarbourJob }): ReactElement {
  const can = (verb: string): boolean => job.actions.includes(verb);
  const isCancelled = job.status === 'cancelled';
  const date = useCompanyClock().dayOf(job.harbour.startsAt);
  return (
    <>
      <DialogButton
        size="sm"
        variant="ghost"
        label={isCancelled ? 'Correct cancellation' : 'Cancel order'}
        title={isCancelled ? `The cancellation of ${job.number}` : `Cancel ${job.number}?`}
        offered={can('cancel-order')}
      >
        {(close) => <CancelForm job={job} onDone={close} />}
      </DialogButton>
      {can('change-order') && (
        <SheetButton label="Change order">{(close) => <OrderForm job={job} onDone={close} />}</SheetButton>
      )}
      {can('assign') && (
        <LinkButton variant={boatsLacking(job) > 0 ? 'solid' : 'outline'} to={`${pages.dispatch}?date=${date}`}>
          Assign boats
        </LinkButton>
      )}
    </>
  );
}

export function OrderFacts({ job }: { job: HarbourJob }): ReactElement {
  const { harbour: order } = job;
  const { payers, cancelledAt } = order;
  const payersInWords = payers.map(({ customerName, share }) => `${customerName} ${formatQuantity(share)}%`).join(', ');
  return (
    <Panel>
      <Facts
        facts={{
          'Ordered by': linkTo(pages.customer, job.customerId, job.customerName),
          Ship: `${order.shipName}\n${sizeOf(order)}`,
          Where: routeOf(order),
          When: <Moment at={order.startsAt} />,
          'Boats ordered': `${order.boats}, for ${order.minutes} min`,
          Tariff: linkTo(pages.tariff, order.tariffId, order.tariffName),
          Contract: linkTo(pages.contract, job.contractId, job.contractNumber),
          'Their order': order.customerReference,
          Division: job.divisionName,
          Cancelled: cancelledAt && <Moment at={cancelledAt} />,
        }}
        notes={{
          'Paid by': payers.some(({ customerId }) => customerId !== job.customerId) && payersInWords,
          Instructions: job.note,
          'Why it was cancelled': job.reason,
        }}
      />
    </Panel>
  );
}

function TakeOff({ job, boat }: { job: HarbourJob; boat: Boat }): ReactElement {
  const { assetId, assetName, times } = boat;
  const consequence = "Her times stay in her log, and she is not charged. You can assign her again while it's open.";
  return (
    <VerbButton
      operation={dispatch.unassign}
      record={job}
      input={{ assetId }}
      size="xs"
      variant="ghost"
      label="Take off"
      done={`${assetName} is off ${job.number}`}
      confirm={times.underWayAt ? { title: `Stand ${assetName} down?`, consequence } : undefined}
    />
  );
}

export function BoatsPanel({ job }: { job: HarbourJob }): ReactElement {
  const clock = useCompanyClock();
  const day = clock.dayOf(job.harbour.startsAt);
  const shown = (at: string | null): string | null =>
    at && (clock.dayOf(at) === day ? clock.timeOf(at) : clock.moment(at));
  const columns: Column<Boat>[] = [
    {
      header: 'Boat',
      cell: (boat) => (
        <>
          {linkTo(pages.asset, boat.assetId, boat.assetName)}
          <Subline>
            {stateOfBoat(boat)}
            {boat.times.waitingMinutes > 0 && `, waited ${boat.times.waitingMinutes} min`}
          </Subline>
        </>
      ),
    },
    ...Tap.options.map((tap): Column<Boat> => ({
      header: inWords(tap),
      from: tap === 'made-fast' || tap === 'let-go' ? 'sm' : undefined,
      cell: ({ times }) => shown(times[TIME_OF_TAP[tap]]),
    })),
    {
      header: 'Change',
      align: 'end',
      cell: (boat) => (
        <Flex gap="1" justify="end" wrap="wrap">
          {job.actions.includes('assign') && !boat.times.stoodDown && <TakeOff job={job} boat={boat} />}
          <TimesButton job={job} boat={boat} label="Times" />
        </Flex>
      ),
    },
  ];
  return (
    <Panel flush title="Boats">
      {job.bookings.length > 0 ? (
        <RowsTable label="Boats" rows={job.bookings} columns={columns} />
      ) : (
        <NoRows>No boat is assigned.</NoRows>
      )}
      {isBackShortHanded(job) && (
        <Callout status="warning" title="Fewer boats went than were ordered">
          If no other is to go, press Change order and set Boats to {boatsOnDuty(job).length}. The job then ends, and is
          priced.
        </Callout>
      )}
    </Panel>
  );
}
