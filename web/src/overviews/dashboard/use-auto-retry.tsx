import { Center } from '@chakra-ui/react';
import { LoadingRows, type QueryResult } from '@fairlead/web-kit';
import { type ReactNode, useEffect, useEffectEvent } from 'react';

const RETRY_EVERY_MS = 10_000;

export const UNAVAILABLE = 'Not available just now';

/** A dashboard is left open all day, so what a service could not answer is asked again until it does. */
export function useAutoRetry<Data>(query: QueryResult<Data>): QueryResult<Data> {
  const retry = useEffectEvent(query.retry);
  const hasFailed = query.problem !== undefined;
  useEffect(() => {
    if (!hasFailed) return;
    const timer = setInterval(() => retry(), RETRY_EVERY_MS);
    return () => clearInterval(timer);
  }, [hasFailed]);
  return query;
}

/** The body of a card, which is grey while its service is away. */
export function CardBody<Data>(props: { query: QueryResult<Data>; children: (data: Data) => ReactNode }): ReactNode {
  const { data, problem } = useAutoRetry(props.query);
  if (!problem) return data ? props.children(data) : <LoadingRows />;
  return (
    <Center h="40" bg="bg.subtle" color="fg.muted" fontSize="xs">
      {UNAVAILABLE}
    </Center>
  );
}
