import { MAX_PAGE_SIZE, type Output, readiness } from '@fairlead/contracts';
import { type Reading, useRead, useToday } from '@fairlead/web-kit';

/** One request, which all who ask on a page share. */
export function useFleetToday(): Reading<Output<typeof readiness.board>> {
  const today = useToday();
  return useRead(readiness.board, { from: today, to: today, limit: MAX_PAGE_SIZE });
}
