import { STATUS_CODES } from 'node:http';
import type { FieldError, ProblemDocument } from '@fairlead/contracts';

/** An answer other than success. Its detail gives the figure and the remedy, and is shown to people as it is. */
export class Problem extends Error {
  /** The address of more about this very refusal. */
  instance?: string;

  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly errors?: FieldError[],
  ) {
    super(detail);
  }

  static from({ status, code, detail, errors, instance }: ProblemDocument): Problem {
    return Object.assign(new Problem(status, code, detail, errors), { instance });
  }

  toDocument(): ProblemDocument {
    const { status, code, message: detail, errors, instance } = this;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, errors, instance };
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
