import { API_ROOT, type Operation, pathFields } from './operation';

export interface HttpCall {
  method: Operation['method'];
  url: string;
  body?: Record<string, unknown>;
}

/** Lays an operation's input out over the path, the query string and the body. */
export function toHttpCall(operation: Operation, input: object): HttpCall {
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

export function hasJsonBody({ kind, method }: Operation): boolean {
  return kind === 'command' && method !== 'DELETE';
}
