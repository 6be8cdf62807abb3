import type { ProblemDocument } from '@fairlead/contracts';
import { withDaysInWords } from '../display/dates';

const RETRYABLE = [0, 502, 503, 504];

/** Status 0 stands for a request that got no answer at all. */
export const noAnswer: ProblemDocument = {
  type: 'about:blank',
  title: 'No connection',
  status: 0,
  code: 'no-connection',
  detail: "Fairlead can't be reached. Check the connection, then try again.",
};

export function isRetryable({ status }: ProblemDocument): boolean {
  return RETRYABLE.includes(status);
}

/** Whether a command that failed so may have been carried out all the same, by this try or by one just before it. */
export function isInDoubt({ status }: ProblemDocument): boolean {
  return [0, 401, 429].includes(status) || status >= 500;
}

export function asProblem(error: unknown): ProblemDocument {
  if (error instanceof Object && 'detail' in error && 'code' in error) return error as ProblemDocument;
  return { ...noAnswer, title: 'Error', status: 500, code: 'unexpected', detail: 'An unexpected error occurred.' };
}

/** A proxy in front of the gateway may answer with a page of its own. */
export async function problemOf(response: Response): Promise<ProblemDocument> {
  const isOurs = response.headers.get('content-type')?.includes('problem+json');
  return isOurs
    ? withReadableDates((await response.json()) as ProblemDocument)
    : { ...noAnswer, status: response.status };
}

export function withReadableDates({ detail, errors, ...problem }: ProblemDocument): ProblemDocument {
  const worded = errors?.map((error) => ({ ...error, message: withDaysInWords(error.message) }));
  return { ...problem, detail: withDaysInWords(detail), errors: worded };
}
