import { type Operation, type Output, type ProblemDocument, type Sent, toHttpCall } from '@fairlead/contracts';
import { deviceCopy } from '../api/device';
import { isRetryable, noAnswer, withReadableDates } from '../api/problem';
import type { Outcome } from '../api/request';
import { freshAccessToken } from '../api/session';
import { invalidate, store } from '../api/store';

export interface UploadRequest {
  file: File;
  /** Kept by the caller, so that sending again after a lost link can't keep the file twice. */
  idempotencyKey: string;
  /** From 0 to 100. */
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

function outcomeOf<Data>(request: XMLHttpRequest): Outcome<Data> {
  const { status } = request;
  const answer: unknown = request.response;
  if (!answer) return { error: { ...noAnswer, status } };
  return status < 300 ? { data: answer as Data } : { error: withReadableDates(answer as ProblemDocument) };
}

/** `fetch` can't tell how much of a body has gone. */
async function attempt<Data>(
  url: string,
  { file, idempotencyKey, onProgress, signal }: UploadRequest,
): Promise<Outcome<Data>> {
  const request = new XMLHttpRequest();
  request.open('POST', url);
  request.responseType = 'json';
  request.setRequestHeader('authorization', `Bearer ${(await freshAccessToken(store)) ?? ''}`);
  request.setRequestHeader('content-type', 'application/octet-stream');
  request.setRequestHeader('idempotency-key', idempotencyKey);
  request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(Math.floor((100 * loaded) / total)));
  if (signal.aborted) return { error: noAnswer };
  signal.addEventListener('abort', () => request.abort());

  return new Promise((resolve) => {
    request.addEventListener('loadend', () => resolve(outcomeOf(request)));
    request.send(file);
  });
}

/** Sends a file, and once more if the link or a service was away. */
export async function uploadFile<Op extends Operation>(
  operation: Op,
  input: Sent<Op>,
  sending: UploadRequest,
): Promise<Outcome<Output<Op>>> {
  const { url } = toHttpCall(operation, input);
  const { file, idempotencyKey } = sending;
  const asStep = (await deviceCopy()?.carryFile({ operation, input, file, idempotencyKey })) as
    Outcome<Output<Op>> | undefined;
  let outcome = asStep ?? (await attempt<Output<Op>>(url, sending));
  if ('error' in outcome && isRetryable(outcome.error)) outcome = await attempt(url, sending);
  if ('data' in outcome) invalidate(operation.touches ?? []);
  return outcome;
}
