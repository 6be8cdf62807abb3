import { API_ROOT, type Operation, pathFields } from './operation';

/** How long an idempotency key is honoured. It outlasts a month at sea, and so a draft that waits on a device. */
export const KEY_LIFE_DAYS = 45;

/** What it takes to call an operation, which a device can store. */
export type Route = Pick<Operation, 'kind' | 'method' | 'path' | 'subject' | 'access' | 'touches' | 'synchronises'>;

export interface HttpCall {
  method: Operation['method'];
  url: string;
  body?: Record<string, unknown>;
}

/** Lays an operation's input out over the path, the query string and the body. */
export function toHttpCall(operation: Route, input: object): HttpCall {
  const inPath = pathFields(operation);
  const fields: Record<string, unknown> = { ...input };
  const rest = Object.entries(fields).filter(([name, value]) => !inPath.includes(name) && value !== undefined);

  const path = inPath.reduce(
    (filled, name) => filled.replace(`:${name}`, encodeURIComponent(String(fields[name]))),
    `${API_ROOT}${operation.path ?? ''}`,
  );
  if (hasJsonBody(operation)) {
    return { method: operation.method, url: path, body: Object.fromEntries(rest) };
  }
  const search = new URLSearchParams(rest.map(([name, value]): [string, string] => [name, String(value)])).toString();
  return { method: operation.method, url: search ? `${path}?${search}` : path };
}

export function hasJsonBody({ kind, method }: Route): boolean {
  return kind === 'command' && method !== 'DELETE';
}

/** Whether its caller can ask afterwards what became of it. A stranger's key is known only together with its input. */
export function canBeRecalled({ kind, access }: Route): boolean {
  return kind === 'command' && access !== 'public';
}
