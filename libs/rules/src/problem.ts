import type { FieldError, ProblemDocument } from '@fairlead/contracts';
import type { z } from 'zod';

const TITLES: Partial<Record<number, string>> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  409: 'Conflict',
  413: 'Payload Too Large',
  415: 'Unsupported Media Type',
  422: 'Unprocessable Entity',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};
const MAX_ERRORS_LISTED = 100;

/** An answer other than success. Its detail gives the figure and the remedy, and is shown to people as it is. */
export class Problem extends Error {
  /** The address of more about this very refusal. */
  instance?: string;
  unknownValues?: ProblemDocument['unknownValues'];

  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly errors?: FieldError[],
  ) {
    super(detail);
  }

  static from({ status, code, detail, errors, instance, unknownValues }: ProblemDocument): Problem {
    return Object.assign(new Problem(status, code, detail, errors), { instance, unknownValues });
  }

  toDocument(): ProblemDocument {
    const { status, code, message: detail, errors, instance, unknownValues } = this;
    return {
      type: 'about:blank',
      title: TITLES[status] ?? 'Error',
      status,
      code,
      detail,
      errors,
      instance,
      unknownValues,
    };
  }
}

function withStatus(status: number): (code: string, detail: string, field?: string) => Problem {
  return (code, detail, field) =>
    new Problem(status, code, detail, field === undefined ? undefined : [{ path: field, message: detail }]);
}

export const malformed = withStatus(400);
export const unauthenticated = withStatus(401);
export const forbidden = withStatus(403);
export const conflict = withStatus(409);
export const tooLarge = withStatus(413);
/** Well formed, but against a business rule. */
export const refused = withStatus(422);
export const unavailable = withStatus(503);

/** Also the answer for another division's record, so that its existence is not given away. */
export function notFound(): Problem {
  return new Problem(404, 'not-found', 'There is no such record, or it belongs to a division that you do not work in.');
}

export function invalidInput({ issues }: z.ZodError): Problem {
  const errors = issues.slice(0, MAX_ERRORS_LISTED).map(({ path, message }) => ({ path: path.join('.'), message }));
  const detail = errors.slice(0, 3).map(({ path, message }) => `${path}: ${message}.`);
  return new Problem(400, 'invalid-input', detail.join(' '), errors);
}
