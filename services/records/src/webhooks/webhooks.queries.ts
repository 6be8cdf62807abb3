import {
  actionsOffered,
  allRecordTypes,
  eventInWords,
  eventTypeOf,
  holds,
  type Input,
  isLimited,
  type Page,
  type Webhook,
  webhookEvents,
  type WebhookEventType,
  webhooks,
} from '@fairlead/contracts';
import { type Call, Handles, paginate, paginateInMemory, search, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { showWebhook, WebhookEntity } from './webhook.entity';

@Controller()
export class WebhookQueries {
  @Handles(webhooks.list)
  list(input: Input<typeof webhooks.list>, call: Call): Promise<Page<Webhook>> {
    const query = select(call.db, WebhookEntity, isLimited(call.caller) ? 'false' : undefined);
    search(query, input.q, ['record.name', 'record.url']);
    return paginate(call, query, input, {
      sorts: { name: 'record.name' },
      toRow: (webhook) => showWebhook(webhook, call),
    });
  }

  @Handles(webhooks.get)
  async get({ id }: Input<typeof webhooks.get>, call: Call): Promise<Webhook> {
    return showWebhook(await call.get(WebhookEntity, id), call);
  }

  @Handles(webhookEvents.list)
  eventTypes(input: Input<typeof webhookEvents.list>, { caller }: Call): Page<WebhookEventType> {
    const words = input.q?.toLowerCase().split(/\s+/) ?? [];
    const rows = allRecordTypes
      .filter(({ permission }) => holds(caller, permission) && !isLimited(caller))
      .toSorted((a, b) => a.label.localeCompare(b.label, 'en'))
      .flatMap((type) => actionsOffered(type).map((action) => eventTypeOf(type.name, action)))
      .map((id) => ({ id, label: eventInWords(id) }))
      .filter(({ id, label }) => words.every((word) => `${id} ${label.toLowerCase()}`.includes(word)));
    return paginateInMemory(rows, input);
  }
}
