import { Problem, unavailable } from '@fairlead/rules';
import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { log } from '../runtime/log';

/** PostgreSQL's classes for a lost connection, exhausted resources and shutdown, and the socket's own errors. */
const OUTAGE_CODE = /^(08|53|57P|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)/;
/** The driver gives these no code. */
const OUTAGE_MESSAGE = /^(Connection terminated|timeout exceeded when|Client has encountered|Client was closed)/;
/** What TypeORM throws when a transaction's connection was lost between two of its statements. */
const LOST_MEANWHILE = [QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError];

export function codeOf(error: unknown): string {
  return error instanceof Object && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Object && 'message' in error ? String(error.message) : String(error);
}

export function violates(error: unknown, constraint: string): boolean {
  return error instanceof Object && 'constraint' in error && error.constraint === constraint;
}

export function isDeadlock(error: unknown): boolean {
  return codeOf(error) === '40P01';
}

export function isLockTimeout(error: unknown): boolean {
  return codeOf(error) === '55P03';
}

/** A record that was read without a lock is no longer as it was read. The work starts again. */
export class ChangedMeanwhile extends Problem {
  constructor(label: string) {
    super(409, 'stale-version', `A colleague changed ${label} meanwhile. Try again.`);
  }
}

/** Whether the same work may succeed once something is back. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Problem) return error.status === 503;
  if (LOST_MEANWHILE.some((kind) => error instanceof kind)) return true;
  if (isDeadlock(error) || isLockTimeout(error)) return true;
  return OUTAGE_CODE.test(codeOf(error)) || OUTAGE_MESSAGE.test(messageOf(error));
}

/** What the caller is told. The cause of an unexpected failure goes to the log alone. */
export function toProblem(error: unknown, requestId: string): Problem {
  if (error instanceof Problem) return error;
  if (isLockTimeout(error)) {
    log.warn({ requestId, statement: (error as { query?: string }).query }, 'A request gave up waiting for a lock');
    return unavailable('busy', 'Other work, such as an import, is changing the same records. Try again shortly.');
  }
  if (isOutage(error)) {
    log.warn({ requestId }, `A request did not reach the database: ${messageOf(error)}`);
    return unavailable('database-away', 'The database is not answering. Try again shortly.');
  }

  log.error({ err: error, requestId }, 'A request failed');
  return new Problem(500, 'internal-error', `Something went wrong on our side. The log has it under ${requestId}.`);
}

/** An outage gives no answer. Any other failure is still one. */
export function ignoreOutage(error: unknown): undefined {
  if (!isOutage(error)) throw error;
  return undefined;
}
