import { MAX_PAGE_SIZE, type Operation, type Output, type ProblemDocument, type Sent } from '@fairlead/contracts';
import { nanoid } from '@reduxjs/toolkit';
import {
  type ApiEndpointMutation,
  type ApiEndpointQuery,
  type EndpointDefinitions,
  type MutationDefinition,
  type QueryDefinition,
  skipToken,
  type TypedUseQuery,
} from '@reduxjs/toolkit/query/react';
import { useState } from 'react';
import { api, type BaseQuery } from './api';
import { asProblem, isInDoubt } from './problem';
import { policyOf } from './query-policy';
import { type ApiRequest, type Outcome, readJson } from './request';
import { sendSignedIn } from './session';
import { store } from './store';

type WriteRequest = Omit<ApiRequest, 'operation'>;

type QueryEndpoint = ApiEndpointQuery<QueryDefinition<object, BaseQuery, string, unknown>, EndpointDefinitions> & {
  useQuery: TypedUseQuery<unknown, object, BaseQuery>;
};
type CommandEndpoint = ApiEndpointMutation<
  MutationDefinition<WriteRequest, BaseQuery, string, unknown>,
  EndpointDefinitions
>;

export interface QueryResult<Data> {
  /** Stays while the next answer loads, even for another input. */
  data?: Data;
  /** Only ever the answer to the present input. */
  currentData?: Data;
  problem?: ProblemDocument;
  isFetching: boolean;
  retry: () => void;
}

/** The RTK Query endpoint of an operation, with the cache tags that its contract names. */
function endpointOf(operation: Operation): unknown {
  const { subject, kind, shows = [], touches = [] } = operation;
  const endpoints: Record<string, unknown> = api.endpoints;
  if (!(subject in endpoints)) {
    api.injectEndpoints({
      endpoints: (build) => ({
        [subject]:
          kind === 'query'
            ? build.query({
                query: ({ everyPage, ...input }: { everyPage?: boolean }) => ({ operation, input, everyPage }),
                providesTags: shows,
                keepUnusedDataFor: policyOf(operation).keptSeconds,
              })
            : build.mutation({
                query: (writing: WriteRequest) => ({ operation, ...writing }),
                invalidatesTags: touches,
              }),
      }),
    });
  }
  return endpoints[subject];
}

/** Follows a query, which is fetched again whenever one of its tags goes stale. With no input, it waits. */
export function useRead<Op extends Operation>(
  operation: Op,
  input: Sent<Op> | undefined,
  { pollingInterval }: { pollingInterval?: number } = {},
): QueryResult<Output<Op>> {
  const { useQuery } = endpointOf(operation) as QueryEndpoint;
  // Pushes keep the cache current, so opening a page asks nothing again. Another input does, if its answer is stale.
  const [inputAtMount] = useState(() => JSON.stringify(input));
  const refetchOnMountOrArgChange = JSON.stringify(input) !== inputAtMount && policyOf(operation).freshSeconds;
  const { data, currentData, error, isFetching, refetch } = useQuery(input ?? skipToken, {
    pollingInterval,
    refetchOnMountOrArgChange,
  });
  return {
    data: data as Output<Op> | undefined,
    currentData: currentData as Output<Op> | undefined,
    problem: error && asProblem(error),
    isFetching,
    retry: () => void refetch(),
  };
}

/** For a page that needs all of a list, such as the choices of a menu. */
export function useReadAll<Op extends Operation>(
  operation: Op,
  input: Sent<Op> | undefined,
  options?: { pollingInterval?: number },
): QueryResult<Output<Op>> {
  return useRead(operation, input && { ...input, limit: MAX_PAGE_SIZE, everyPage: true }, options);
}

/** Asks once, from an event handler. It rejects with a problem document. */
export function read<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<Output<Op>> {
  const endpoint = endpointOf(operation) as QueryEndpoint;
  const reading = store.dispatch(endpoint.initiate(input, { subscribe: false, forceRefetch: true }));
  return reading.unwrap() as Promise<Output<Op>>;
}

interface UnansweredWrite {
  request: string;
  key: string;
  answer?: Promise<unknown>;
}

const UNANSWERED = 'fairlead.unanswered';

/** The last command that a button sent, until its answer is certain. It outlasts a reload. */
let unanswered = JSON.parse(sessionStorage.getItem(UNANSWERED) ?? 'null') as UnansweredWrite | null;

function remember(intention: UnansweredWrite | null, { access }: Operation): void {
  unanswered = intention;
  // What is sent without signing in holds a token.
  sessionStorage.setItem(UNANSWERED, JSON.stringify(access === 'public' ? null : intention));
}

/**
 * Runs a command or an upload. It rejects with a problem document. Without a key of its own, a command that is sent
 * again while it is under way, or after its answer was lost, is the same intention and is carried out once.
 */
export function write<Op extends Operation>(
  operation: Op,
  input: Sent<Op>,
  extras: Omit<WriteRequest, 'input'> = {},
): Promise<Output<Op>> {
  const endpoint = endpointOf(operation) as CommandEndpoint;
  const run = (writing: WriteRequest): Promise<Output<Op>> =>
    store.dispatch(endpoint.initiate(writing, { track: false })).unwrap() as Promise<Output<Op>>;
  if (extras.idempotencyKey ?? extras.file) return run({ input, ...extras });

  const request = JSON.stringify([operation.subject, input]);
  const intention: UnansweredWrite = unanswered?.request === request ? unanswered : { request, key: nanoid() };
  const settle = (isCertain: boolean): void => {
    intention.answer = undefined;
    if (isCertain && unanswered === intention) remember(null, operation);
  };
  if (!intention.answer) {
    remember(intention, operation);
    intention.answer = run({ input, idempotencyKey: intention.key });
    intention.answer.then(
      () => settle(true),
      (error: unknown) => settle(!isInDoubt(asProblem(error))),
    );
  }
  return intention.answer as Promise<Output<Op>>;
}

/** The answer that the pages were last given for a query, if they have asked it. */
export function shownAnswer(operation: Operation, input: object): unknown {
  return (endpointOf(operation) as QueryEndpoint).select(input)(store.getState() as never).data;
}

/** Past the cache and any copy on the device. */
export async function askServer(request: ApiRequest): Promise<Outcome<unknown>> {
  return readJson(await sendSignedIn(store, request));
}
