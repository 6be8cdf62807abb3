import {
  holds,
  type Notice,
  notice,
  type PauseCause,
  type Person,
  type RecordDescription,
  type Webhook,
  webhookNotices,
} from '@fairlead/contracts';
import { Bookkeeping, clock, type Context, LatestInstant, RecordEntity, Secret } from '@fairlead/service-kit';
import { Column, Entity } from 'typeorm';

export interface OldSecret {
  sealed: string;
  endsAt: string;
}

const ofItsLane =
  (column: string) =>
  (webhook: string): string =>
    `SELECT ${column} FROM webhook_lanes WHERE webhook_id = ${webhook}.id`;

@Entity('webhooks')
export class WebhookEntity extends RecordEntity {
  @Column('text') name!: string;
  @Column('text') url!: string;
  @Column('text', { array: true }) events!: string[];
  @Column('text', { nullable: true }) role: string | null = null;
  @Column('jsonb') owner!: Person;
  /** Whose access it reads with: its owner's, or that of an API key which they keep. */
  @Column('uuid') @Bookkeeping() lenderId!: string;
  /** Sealed. */
  @Column('text') @Secret() secret!: string;
  @Column('jsonb') @Secret() @Bookkeeping() oldSecrets: OldSecret[] = [];
  @Column('text', { nullable: true }) pausedBecause: PauseCause | null = null;

  @LatestInstant(ofItsLane('failing_since')) @Bookkeeping() failingSince: string | null = null;
  @LatestInstant(ofItsLane('last_delivered_at')) @Bookkeeping() lastDeliveredAt: string | null = null;

  oldSecretsInUse(): OldSecret[] {
    return this.oldSecrets.filter(({ endsAt }) => endsAt > clock.instant());
  }

  describe(): RecordDescription<'webhook'> {
    return { type: 'webhook', label: this.name, divisionIds: [] };
  }

  override notices(_before: object, action: string): Notice[] {
    const { name, pausedBecause: cause, owner } = this;
    if (action !== 'paused' || !cause || cause === 'by-hand') return [];
    return [notice(webhookNotices.paused, { name, cause }, { userIds: [owner.id], otherwise: 'webhook.write' })];
  }
}

export function showWebhook(webhook: WebhookEntity, { caller }: Context): Webhook {
  const { pausedBecause, failingSince } = webhook;
  const verbs = ['edit', 'rotate-secret', 'remove', ...(pausedBecause ? ['resume'] : ['pause', 'test', 'replay'])];
  return {
    ...webhook,
    status: pausedBecause ? 'paused' : failingSince ? 'failing' : 'active',
    oldSecretsEndAt: webhook.oldSecretsInUse().at(-1)?.endsAt ?? null,
    actions: holds(caller, 'webhook.write') ? verbs : [],
  };
}
