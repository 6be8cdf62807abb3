import { eventInWords, isLimited, pages, type Webhook, webhooks } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ListBar,
  Moment,
  Muted,
  Page,
  SheetButton,
  Subline,
  useList,
  useMay,
  useProfile,
} from '@fairlead/web-kit';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { NewWebhookForm } from './webhook-forms';
import { WebhookStatus } from './webhook-status';

const EVENTS_NAMED = 2;

function eventsInBrief({ events }: Webhook): string {
  const named = events.slice(0, EVENTS_NAMED).map(eventInWords).join(', ');
  return events.length > EVENTS_NAMED ? `${named}, and ${events.length - EVENTS_NAMED} more` : named;
}

const columns: Column<Webhook>[] = [
  {
    header: 'Webhook',
    sort: 'name',
    cell: ({ name, url }) => (
      <>
        {name}
        <Subline>{new URL(url).origin}</Subline>
      </>
    ),
  },
  { header: 'Events', from: 'md', cell: eventsInBrief },
  { header: 'Owner', from: 'xl', cell: ({ owner }) => owner.name },
  {
    header: 'Last delivered',
    from: 'sm',
    cell: ({ lastDeliveredAt }) => (lastDeliveredAt ? <Moment at={lastDeliveredAt} /> : <Muted>Never</Muted>),
  },
  { header: 'Status', cell: (webhook) => <WebhookStatus webhook={webhook} /> },
];

/** Which programs are told of what happens, and are they listening? */
export function WebhooksPage(): ReactElement {
  const list = useList(webhooks.list);
  const [may, profile] = [useMay(), useProfile()];
  const add = may('webhook.write') && !isLimited(profile) && (
    <SheetButton label="New webhook" icon={<Plus />} variant="solid">
      {() => <NewWebhookForm />}
    </SheetButton>
  );
  return (
    <Page title="Webhooks" actions={add}>
      <ListBar list={list} searchLabel="Search name or address" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.webhook(id)}
        empty={
          <Empty icon={WebhookIcon} title="No webhooks yet">
            A webhook tells another program at once when something happens here, such as an invoice being issued.
          </Empty>
        }
      />
    </Page>
  );
}
