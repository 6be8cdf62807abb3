import { batch, type BatchAnswer, type BatchPart, MAX_BATCH_PARTS } from '@fairlead/contracts';
import { useLayoutEffect } from 'react';
import { setBatcher } from './batching';
import { askServer } from './operations';
import { isRetryable, noAnswer, withReadableDates } from './problem';
import { type ApiRequest, type Outcome, RETRY_DELAY_MS } from './request';
import { sendSignedIn } from './session';
import { store } from './store';

interface Waiting {
  request: ApiRequest;
  settle: (outcome: Outcome<unknown>) => void;
  isRetry?: boolean;
}

const gathered: Waiting[] = [];

function partOf({ request: { operation, input } }: Waiting): BatchPart {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const parameters = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  return { operation: operation.subject, parameters };
}

async function readLines({ body }: Response, take: (line: string) => void): Promise<void> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (rest + piece.value).split('\n');
    rest = lines.pop() ?? '';
    lines.forEach(take);
  }
}

/** A part is tried once more if its service or the link was away, as a request of its own is. */
function answer(waiting: Waiting, outcome: Outcome<unknown>): void {
  if ('data' in outcome || waiting.isRetry || !isRetryable(outcome.error)) waiting.settle(outcome);
  else setTimeout(() => gather({ ...waiting, isRetry: true }), RETRY_DELAY_MS);
}

async function sendTogether(parts: Waiting[]): Promise<void> {
  const outcome = await sendSignedIn(store, { operation: batch, input: { parts: parts.map(partOf) } });
  if ('error' in outcome) {
    parts.forEach(({ settle }) => settle(outcome));
    return;
  }

  const unanswered = new Map(parts.entries());
  await readLines(outcome.data, (text) => {
    const line = JSON.parse(text) as BatchAnswer;
    const waiting = unanswered.get(line.part);
    unanswered.delete(line.part);
    if (waiting) answer(waiting, 'data' in line ? { data: line.data } : { error: withReadableDates(line.error) });
  }).catch(() => undefined);
  unanswered.forEach((waiting) => answer(waiting, { error: noAnswer }));
}

function sendGathered(): void {
  const [first] = gathered;
  if (first && gathered.length === 1 && !first.isRetry) {
    gathered.pop();
    void askServer(first.request).then(first.settle);
  }
  while (gathered.length > 0) void sendTogether(gathered.splice(0, MAX_BATCH_PARTS));
}

function gather(waiting: Waiting): void {
  if (gathered.push(waiting) === 1) setTimeout(sendGathered);
}

/**
 * For a page of many small queries. While it is shown, those that are asked at the same moment go in one request. Each
 * still has its own answer, failure and place in the cache.
 */
export function useBatchedReads(isWanted = true): void {
  // Queries begin in plain effects, which all come after this.
  useLayoutEffect(() => {
    if (!isWanted) return;
    setBatcher((request) => new Promise((settle) => gather({ request, settle })));
    return () => setBatcher(undefined);
  }, [isWanted]);
}
