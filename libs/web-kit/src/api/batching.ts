import type { ApiRequest, Outcome } from './request';

export type Batcher = (request: ApiRequest) => Promise<Outcome<unknown>>;

let batcher: Batcher | undefined;

/** Set while a page has its queries sent together. It is handed in, so that signing in loads none of it. */
export function setBatcher(open: Batcher | undefined): void {
  batcher = open;
}

export function batcherFor({ operation: { kind, access } }: ApiRequest): Batcher | undefined {
  return kind === 'query' && access !== 'public' ? batcher : undefined;
}
