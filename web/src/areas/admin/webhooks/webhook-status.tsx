import { type DeliveryStatus, inWords, type Webhook, type WebhookDelivery } from '@fairlead/contracts';
import { Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const WEBHOOK_TONES: Record<Webhook['status'], Tone> = { active: 'good', failing: 'waiting', paused: 'bad' };
const DELIVERY_TONES: Record<DeliveryStatus, Tone> = {
  waiting: 'waiting',
  delivered: 'good',
  failed: 'bad',
  withheld: 'neutral',
};

export function WebhookStatus({ webhook: { status, pausedBecause } }: { webhook: Webhook }): ReactElement {
  return <Status tone={pausedBecause === 'by-hand' ? 'neutral' : WEBHOOK_TONES[status]}>{inWords(status)}</Status>;
}

export function DeliveryState({ delivery: { status } }: { delivery: WebhookDelivery }): ReactElement {
  return <Status tone={DELIVERY_TONES[status]}>{inWords(status)}</Status>;
}
