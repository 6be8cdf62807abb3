import { Readable } from 'node:stream';
import {
  canBeRecalled,
  gatherCustomFilters,
  hasJsonBody,
  type Operation,
  pathFields,
  ReportFormat,
  SheetFormat,
} from '@fairlead/contracts';
import { invalidInput, malformed, notFound, type Request } from '@fairlead/service-kit';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';

const SheetChoice = z.object({ format: SheetFormat.optional() });
const ReportChoice = z.object({ format: ReportFormat.optional() });
const Headers = z.object({
  'idempotency-key': z.string().min(1).max(255).optional(),
  'idempotency-recall': z.stringbool().optional(),
});

function check<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given);
  if (error) throw invalidInput(error);
  return data;
}

function jsonBody({ body, headers }: FastifyRequest): object {
  const isEmpty = body === undefined || headers['content-length'] === '0';
  if (isEmpty) return {};
  if (body === null || typeof body !== 'object' || Array.isArray(body) || body instanceof Readable) {
    throw malformed('malformed', 'Send a JSON object, with "Content-Type: application/json".');
  }
  return body;
}

/** An empty parameter, as in `?q=&cursor=`, is one that was not given. */
function queryParameters({ query }: Pick<FastifyRequest, 'query'>): object {
  return Object.fromEntries(Object.entries(query as object).filter(([, value]) => value !== ''));
}

function charsetOf({ headers }: FastifyRequest): string | undefined {
  return /;\s*charset="?([^";\s]+)/i.exec(headers['content-type'] ?? '')?.[1];
}

function fieldsOf(operation: Operation, request: FastifyRequest): object {
  if (operation.textBody) return { [operation.textBody]: request.body ?? '' };
  if ('encoding' in operation.input.shape) return { encoding: charsetOf(request), ...queryParameters(request) };
  return hasJsonBody(operation) ? jsonBody(request) : gatherCustomFilters(operation, queryParameters(request));
}

export function readInput(operation: Operation, request: FastifyRequest): Record<string, unknown> {
  return checkInput(operation, { ...fieldsOf(operation, request), ...(request.params as object) });
}

/** The input of a query that came in a batch, where the fields of its path are among its parameters. */
export function readParameters(query: Operation, parameters: object): Record<string, unknown> {
  return checkInput(query, gatherCustomFilters(query, queryParameters({ query: parameters })));
}

function checkInput(operation: Operation, given: object): Record<string, unknown> {
  const { data, error } = operation.input.safeParse(given);
  if (!error) return data;

  // Ids are opaque, so one that is not even well formed is simply not found.
  const inPath = pathFields(operation);
  throw error.issues.some(({ path }) => inPath.includes(String(path[0]))) ? notFound() : invalidInput(error);
}

export function readExportFormat({ report }: Operation, request: FastifyRequest): ReportFormat | undefined {
  return check(report ? ReportChoice : SheetChoice, queryParameters(request)).format;
}

export function readRepeating(
  operation: Operation,
  { headers }: FastifyRequest,
): Pick<Request, 'idempotencyKey' | 'recall'> {
  const { 'idempotency-key': idempotencyKey, 'idempotency-recall': recall } = check(Headers, headers);
  if (recall && !(idempotencyKey && canBeRecalled(operation))) {
    throw malformed(
      'malformed',
      "Only a signed-in caller's command can be recalled, by the key that it was sent under.",
    );
  }
  return { idempotencyKey, recall };
}
