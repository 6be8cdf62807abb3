import { MAX_MESSAGE_BYTES } from '@fairlead/contracts';
import { isRecord } from '../formats/parsed-message';
import { MAX_PENDING_MESSAGES } from './packet-stream';

/** Where ThingsBoard sends to a device. Some clients give up if they may not listen there. */
const OWN_TOPICS = /^(v1\/(devices\/me|gateway)\/(attributes|rpc)|v2\/(a|r|fw|sw))(\/|$)/;

const CALL = /^(v1\/devices\/me\/rpc\/request|v2\/r\/req)\/(j\/)?\d{1,20}$/;
const ATTRIBUTE_REQUEST = /^(v1\/devices\/me\/attributes\/request|v2\/a\/req)\/(j\/)?\d{1,20}$/;

/** ThingsBoard's gateway sends nothing until it has been told these. */
const SESSION_LIMITS = {
  maxPayloadSize: MAX_MESSAGE_BYTES,
  maxInflightMessages: MAX_PENDING_MESSAGES,
  rateLimits: {},
  gatewayRateLimits: {},
};

export function maySubscribe(filter: string): boolean {
  return OWN_TOPICS.test(filter);
}

function fieldsOf(payload: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(payload);
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

function contentFor(topic: string, payload: string): object | undefined {
  if (CALL.test(topic)) {
    return fieldsOf(payload).method === 'getSessionLimits' ? SESSION_LIMITS : { error: 'Fairlead takes no calls' };
  }
  if (ATTRIBUTE_REQUEST.test(topic)) return {};
  if (topic !== 'v1/gateway/attributes/request') return undefined;
  const { id, device } = fieldsOf(payload);
  return typeof id === 'number' && typeof device === 'string' ? { id, device } : undefined;
}

/** A client waits for the answer to what it asks. Fairlead sets nothing on a device, so it has no attributes to give. */
export function answerTo(topic: string, payload: string): { topic: string; payload: string } | undefined {
  const content = contentFor(topic, payload);
  return (
    content && {
      topic: topic.replace('/request', '/response').replace('/req/', '/res/'),
      payload: JSON.stringify(content),
    }
  );
}
