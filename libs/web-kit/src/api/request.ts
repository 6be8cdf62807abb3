import { type ProblemDocument, type Route, toHttpCall } from '@fairlead/contracts';
import { nanoid } from '@reduxjs/toolkit';
import { isRetryable, noAnswer, problemOf } from './problem';
import { policyOf } from './query-policy';
import type { Typing } from './typing';

export interface ApiRequest {
  operation: Route;
  input: object;
  file?: File;
  /** For a list: its pages are read one after another, and given as one. */
  everyPage?: boolean;
  /** Made here when left out. The retry reuses it, so a write happens once. */
  idempotencyKey?: string;
  /** Only asks what became of the command under that key. */
  recall?: boolean;
  /** What its form held, for a device that takes it as a step. */
  typing?: () => Typing;
  timeoutMs?: number;
}

export type Outcome<Data> = { data: Data } | { error: ProblemDocument };

export const RETRY_DELAY_MS = 500;
const COMPRESSED_FROM_BYTES = 500;

function gzipped(text: string): Promise<Blob> {
  return new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

async function attempt(
  { operation, input, file, idempotencyKey, recall, timeoutMs }: ApiRequest,
  requestId: string,
  token?: string,
): Promise<Outcome<Response>> {
  const { url, method, body } = toHttpCall(operation, input);
  // A retry is logged under the id of its first try.
  const headers = new Headers({ 'x-request-id': requestId });
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (idempotencyKey && method !== 'GET') headers.set('idempotency-key', idempotencyKey);
  if (recall) headers.set('idempotency-recall', 'true');
  if (file ?? body) headers.set('content-type', file ? 'application/octet-stream' : 'application/json');

  try {
    const json = body && JSON.stringify(body);
    const isCompressed = operation.synchronises && json && json.length > COMPRESSED_FROM_BYTES;
    if (isCompressed) headers.set('content-encoding', 'gzip');
    const signal = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs);
    const response = await fetch(url, {
      method,
      headers,
      signal,
      body: file ?? (isCompressed ? await gzipped(json) : json),
    });
    return response.ok ? { data: response } : { error: await problemOf(response) };
  } catch {
    return { error: noAnswer };
  }
}

/** Sends a request, and again if the link or a service was away. */
export async function send(request: ApiRequest, accessToken?: string): Promise<Outcome<Response>> {
  const keyed = { ...request, idempotencyKey: request.idempotencyKey ?? nanoid() };
  const requestId = nanoid();
  for (let retried = 0; ; retried++) {
    const outcome = await attempt(keyed, requestId, accessToken);
    if ('data' in outcome || !isRetryable(outcome.error) || retried === policyOf(request.operation).retries)
      return outcome;
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS * 2 ** retried));
  }
}

export async function readJson<Data>(outcome: Outcome<Response>): Promise<Outcome<Data>> {
  if ('error' in outcome) return outcome;
  return outcome.data.json().then(
    (data: Data) => ({ data }),
    () => ({ error: noAnswer }),
  );
}
