import type { Route, Tag } from '@fairlead/contracts';
import { flushSync } from 'react-dom';
import { api } from './api';
import { deviceCopy } from './device';
import { isInDoubt } from './problem';
import { readJson } from './request';
import { sendSignedIn } from './session';
import { invalidate, store } from './store';

/** The answer of the command that was sent under a key, if it was carried out. If not, it never will be. */
export async function recall(
  operation: Route,
  address: object,
  idempotencyKey: string,
): Promise<{ output: unknown } | undefined> {
  const step = await deviceCopy()?.recall(idempotencyKey);
  if (step) return step;
  const outcome = await readJson(
    await sendSignedIn(store, { operation, input: address, idempotencyKey, recall: true }),
  );
  if ('data' in outcome) return { output: outcome.data };
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- every failure of a request is a problem document
  if (isInDoubt(outcome.error) || outcome.error.status === 403) throw outcome.error;
  return undefined;
}

/** Resolves once every query that is under way has its answer. */
export async function runningQueries(): Promise<void> {
  await Promise.all(store.dispatch(api.util.getRunningQueriesThunk()));
}

/** Fetches what the open page shows under these tags again, and resolves once the page has drawn the answers. */
export async function refreshPage(tags: readonly Tag[] = []): Promise<void> {
  // While any query is under way, a tag that goes stale waits for it.
  await runningQueries();
  invalidate(tags);
  await runningQueries();
  // The store tells pages of an answer at the next frame, but of a plain action at once.
  flushSync(() => store.dispatch({ type: 'page/refreshed' }));
}
