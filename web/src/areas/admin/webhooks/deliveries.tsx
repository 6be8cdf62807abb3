import { Button, Text } from '@chakra-ui/react';
import {
  attemptInWords,
  DELIVERIES_KEPT_DAYS,
  eventInWords,
  type WebhookAttempt,
  webhookDeliveries,
  type WebhookDelivery,
} from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  Facts,
  ListBar,
  Moment,
  Muted,
  numbered,
  Panel,
  RecordLink,
  RowsTable,
  SideSheet,
  Subline,
  useList,
  useRead,
  VerbButton,
  type View,
} from '@fairlead/web-kit';
import { Send } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DeliveryState } from './webhook-status';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Waiting', filters: { status: 'waiting' } },
  { label: 'Failed', filters: { status: 'failed' } },
  { label: 'Withheld', filters: { status: 'withheld' } },
];

const attemptColumns: Column<WebhookAttempt>[] = [
  { header: 'Tried', cell: ({ at }) => <Moment at={at} seconds /> },
  { header: 'Result', cell: attemptInWords },
  { header: 'Took', align: 'end', from: 'sm', cell: ({ milliseconds }) => `${milliseconds} ms` },
];

function recordOf({ page, recordLabel }: WebhookDelivery): ReactNode {
  return page ? (
    <RecordLink to={page} quiet>
      {recordLabel}
    </RecordLink>
  ) : (
    recordLabel
  );
}

function lastResultOf({ status, attempts }: WebhookDelivery): ReactNode {
  if (status === 'withheld') return <Muted>Its role or owner may not read this</Muted>;
  const last = attempts.at(-1);
  return last ? attemptInWords(last) : <Muted>Not tried yet</Muted>;
}

function DeliverySheet({ delivery, onClose }: { delivery: WebhookDelivery; onClose: () => void }): ReactElement {
  const { id, type, at, nextAttemptAt, attempts, actions } = delivery;
  return (
    <SideSheet title={eventInWords(type)} onClose={onClose}>
      <Facts
        facts={{
          Record: recordOf(delivery),
          Happened: <Moment at={at} seconds />,
          Status: <DeliveryState delivery={delivery} />,
          'Next try': nextAttemptAt && <Moment at={nextAttemptAt} seconds />,
        }}
        notes={{ 'Sent with the webhook-id': id }}
      />
      {attempts.length === 0 ? (
        <Text>{lastResultOf(delivery)}</Text>
      ) : (
        <Panel flush>
          <RowsTable label="Attempts" rows={numbered(attempts).toReversed()} columns={attemptColumns} />
        </Panel>
      )}
      {actions.includes('replay') && (
        <VerbButton operation={webhookDeliveries.replay} record={{ id }} label="Replay" done="It is being sent again" />
      )}
    </SideSheet>
  );
}

/** What was sent, and what became of it? */
export function Deliveries({ webhookId }: { webhookId: string }): ReactElement {
  const list = useList(webhookDeliveries.list, { id: webhookId });
  const [chosen, setChosen] = useState<WebhookDelivery>();
  // It is followed by its id, since a replay may take it off the list that it was chosen from.
  const followed = useRead(webhookDeliveries.list, chosen && { id: webhookId, deliveryId: chosen.id });

  const columns: Column<WebhookDelivery>[] = [
    {
      header: 'Event',
      cell: (delivery) => (
        <>
          {eventInWords(delivery.type)}
          <Subline>{recordOf(delivery)}</Subline>
        </>
      ),
    },
    { header: 'Happened', sort: 'at', from: 'sm', cell: ({ at }) => <Moment at={at} /> },
    { header: 'Last result', from: 'md', cell: lastResultOf },
    { header: 'Status', cell: (delivery) => <DeliveryState delivery={delivery} /> },
    {
      header: 'Attempts',
      align: 'end',
      cell: (delivery) => (
        <Button size="xs" variant="outline" onClick={() => setChosen(delivery)}>
          {delivery.attempts.length === 1 ? '1 attempt' : `${delivery.attempts.length} attempts`}
        </Button>
      ),
    },
  ];

  return (
    <>
      <ListBar list={list} views={views} searchLabel="Search deliveries" />
      <DataTable
        list={list}
        columns={columns}
        empty={
          <Empty icon={Send} title="Nothing has been sent yet">
            Deliveries show here for {DELIVERIES_KEPT_DAYS} days. Send a test to see that the address takes them.
          </Empty>
        }
      />
      {chosen && (
        <DeliverySheet delivery={followed.currentData?.items[0] ?? chosen} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}
