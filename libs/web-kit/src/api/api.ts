import { type Page, type ProblemDocument, tags } from '@fairlead/contracts';
import { type BaseQueryFn, createApi } from '@reduxjs/toolkit/query/react';
import { batcherFor } from './batching';
import { deviceCopy } from './device';
import { type ApiRequest, type Outcome, readJson } from './request';
import { sendSignedIn, type SessionStore } from './session';

export type BaseQuery = BaseQueryFn<ApiRequest, unknown, ProblemDocument>;

/** More rows than a page can hold in the browser. */
const MOST_ROWS = 20_000;
const TOO_MANY: ProblemDocument = {
  type: 'about:blank',
  title: 'Too many rows',
  status: 413,
  code: 'too-large',
  detail: 'There are over 20,000 of these, which is more than this page can show.',
};

const baseQuery: BaseQuery = async (request, store) => {
  function send(input: object): Promise<Outcome<Page<unknown>>> {
    const toServer = async (sent: ApiRequest): Promise<Outcome<unknown>> =>
      batcherFor(sent)?.(sent) ?? readJson(await sendSignedIn(store as SessionStore, sent));
    const outcome = deviceCopy()?.carry({ ...request, input }, toServer) ?? toServer({ ...request, input });
    return outcome as Promise<Outcome<Page<unknown>>>;
  }

  const first = await send(request.input);
  if (!request.everyPage || 'error' in first) return first;
  const items = [...first.data.items];
  for (let cursor = first.data.nextCursor; cursor;) {
    if (items.length >= MOST_ROWS) return { error: TOO_MANY };
    const next = await send({ ...request.input, cursor });
    if ('error' in next) return next;
    items.push(...next.data.items);
    cursor = next.data.nextCursor;
  }
  return { data: { ...first.data, items, nextCursor: null } };
};

/** It starts with no endpoints. Each is made from its operation on first use. */
export const api = createApi({
  baseQuery,
  tagTypes: tags,
  endpoints: () => ({}),
});
