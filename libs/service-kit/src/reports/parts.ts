import { type Input, type Operation, type Output, type Page, type Sent, serviceOf } from '@fairlead/contracts';
import { unavailable } from '@fairlead/rules';
import type { z } from 'zod';
import { isOutage } from '../problems/failures';
import type { Call } from '../work/call';
import { pagesOf } from './rows';

type List = Operation<z.ZodObject, z.ZodType<Page<unknown>>>;

/** Asks another service for part of a report. Without that part a total would be wrong, so none is given. */
export function askForPart<Op extends Operation>(
  call: Call,
  part: string,
  operation: Op,
  input: Input<Op>,
): Promise<Output<Op>> {
  return call.ask(operation, input).catch((error: unknown) => {
    if (!isOutage(error)) throw error;
    const cause = `${part} can't be had, since the ${serviceOf(operation)} service is not answering`;
    throw unavailable('part-away', `${cause}. The totals would be wrong without it. Try again shortly.`);
  });
}

/** The same for all the rows of a list or a report. It is for those of the fleet's size. */
export async function askForRows<Op extends List>(
  call: Call,
  part: string,
  list: Op,
  filters: Sent<Op>,
): Promise<Output<Op>['items']> {
  const rows: unknown[] = [];
  const pageAt = (paging: object): Promise<Page<unknown>> =>
    askForPart<List>(call, part, list, list.input.parse({ ...filters, ...paging }));
  for await (const page of pagesOf(pageAt)) rows.push(...page);
  return rows;
}
