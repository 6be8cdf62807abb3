import { type Output, readiness } from '@fairlead/contracts';
import { type QueryResult, useReadAll, useToday } from '@fairlead/web-kit';

/** One request, which all who ask on a page share. */
export function useFleetToday(): QueryResult<Output<typeof readiness.board>> {
  const today = useToday();
  return useReadAll(readiness.board, { from: today, to: today });
}
