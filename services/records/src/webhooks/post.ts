import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { ConnectionFault } from '@fairlead/contracts';
import { codeOf, messageOf } from '@fairlead/service-kit';
import { useAgent } from 'request-filtering-agent';
import { isAllowedHost } from './address-rules';
import type { Answer } from './retries';

export const ANSWER_WITHIN_MS = 15_000;

interface Post {
  url: URL;
  headers: Record<string, string>;
  body: string;
  allowedHosts: readonly string[];
  signal: AbortSignal;
}

function faultOf(error: unknown): ConnectionFault {
  const code = codeOf(error);
  // The guard's errors have no code.
  if (!code && messageOf(error).includes('is not allowed')) return 'not-public';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'unknown-host';
  if (code === 'ECONNREFUSED') return 'refused';
  return /CERT|UNABLE_TO_VERIFY/.test(code) ? 'certificate' : 'broken';
}

/**
 * Posts once, on a new connection. The agent checks each address that the host's name resolves to as it connects, so
 * the name can't lead elsewhere after the check. Node follows no redirect, and the answer's body is never read.
 */
export function post({ url, headers, body, allowedHosts, signal }: Post): Promise<Answer> {
  const isAllowed = isAllowedHost(url, allowedHosts);
  const agent = useAgent(url.href, { allowPrivateIPAddress: isAllowed, allowMetaIPAddress: isAllowed });
  const send = url.protocol === 'https:' ? httpsRequest : httpRequest;

  return new Promise((resolve) => {
    const request = send(url, { method: 'POST', headers, agent, signal });
    const timer = setTimeout(() => fail('timed-out'), ANSWER_WITHIN_MS);
    const end = (answer: Answer): void => {
      clearTimeout(timer);
      resolve(answer);
      request.destroy();
    };
    const fail = (fault: ConnectionFault): void => end({ httpStatus: null, fault });
    request
      .on('response', ({ statusCode = 0, headers: { 'retry-after': retryAfter } }) =>
        end({ httpStatus: statusCode, fault: null, retryAfter }),
      )
      .on('error', (error) => fail(faultOf(error)))
      .on('close', () => fail('broken'))
      .end(body);
  });
}
