import type { FieldWording } from '../platform/field-wording';
import { noticeTemplate } from '../platform/notices';
import type { ConnectionFault, WebhookAttempt } from './webhook-deliveries';
import { eventInWords } from './webhook-events';
import { DELIVERIES_KEPT_DAYS, type PauseCause, RETRY_DAYS } from './webhooks';

export const pauseCauses: Record<PauseCause, string> = {
  'by-hand': 'It was paused by hand',
  failing: `Its address has taken nothing for ${RETRY_DAYS} days`,
  gone: 'Its address answered that it is gone for good',
  'owner-left': 'The account or the API key that set it up has ended',
  'role-removed': 'Its role no longer exists',
};

export const WHILE_PAUSED = `Its events wait for up to ${DELIVERIES_KEPT_DAYS} days, and are sent when it is resumed.`;

const faults: Record<ConnectionFault, string> = {
  'not-public': 'Not sent: the address is not public',
  'unknown-host': 'The host was not found',
  refused: 'The connection was refused',
  certificate: "The host's certificate is not trusted",
  'timed-out': 'No answer in time',
  broken: 'The connection failed',
};

export function attemptInWords({ httpStatus, fault }: WebhookAttempt): string {
  if (fault) return faults[fault];
  const isRedirect = httpStatus !== null && httpStatus >= 300 && httpStatus < 400;
  return `Answered ${httpStatus ?? ''}${isRedirect ? ', a redirect, which is not followed' : ''}`;
}

export const webhookNotices = {
  paused: noticeTemplate(
    'webhook.paused',
    'webhook-paused',
    ({ name, cause }: { name: string; cause: PauseCause }) => ({
      title: `The webhook ${name} was paused`,
      detail: `${pauseCauses[cause]}. ${WHILE_PAUSED}`,
    }),
  ),
};

export const webhookWording: FieldWording = {
  of: ['webhook'],
  fields: {
    events: (events: string[]) => events.map(eventInWords).join(', '),
    pausedBecause: (cause: PauseCause) => pauseCauses[cause],
  },
};
