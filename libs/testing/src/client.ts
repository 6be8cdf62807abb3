import {
  API_ROOT,
  type ImportKind,
  type ImportResult,
  type Operation,
  type Output,
  type Page,
  type ProblemDocument,
  type Sent,
  toHttpCall,
} from '@fairlead/contracts';

async function outputOf<Result>(response: Response): Promise<Result> {
  const body: unknown = await response.json();
  if (response.ok) return body as Result;
  throw Object.assign(new Error((body as ProblemDocument).detail), body);
}

/** Uses the product over HTTP. A refusal is thrown as an error with the fields of its problem document. */
export class Client {
  constructor(
    readonly baseUrl: string,
    public accessToken?: string,
  ) {}

  fetch(
    path: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
  ): Promise<Response> {
    const headers = { ...(this.accessToken && { authorization: `Bearer ${this.accessToken}` }), ...init.headers };
    return fetch(`${this.baseUrl}${path.startsWith('/api') ? '' : API_ROOT}${path}`, { ...init, headers });
  }

  send<Op extends Operation>(operation: Op, input: Sent<Op>, idempotencyKey?: string): Promise<Response> {
    const { url, method, body } = toHttpCall(operation, input);
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
    };
    return this.fetch(url, { method, headers, body: body && JSON.stringify(body) });
  }

  async call<Op extends Operation>(operation: Op, input: Sent<Op>, idempotencyKey?: string): Promise<Output<Op>> {
    return outputOf(await this.send(operation, input, idempotencyKey));
  }

  /** Every row of a list, page by page. */
  async all<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<unknown[]> {
    const rows: unknown[] = [];
    let cursor: string | undefined;
    do {
      const page = (await this.call(operation, { limit: 500, ...input, cursor })) as Page<unknown>;
      rows.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return rows;
  }

  async upload<Op extends Operation>(
    operation: Op,
    input: Sent<Op>,
    file: string | Buffer<ArrayBuffer>,
    idempotencyKey?: string,
  ): Promise<Output<Op>> {
    const headers = {
      'content-type': 'application/octet-stream',
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
    };
    return outputOf(await this.fetch(toHttpCall(operation, input).url, { method: 'POST', headers, body: file }));
  }

  async import(kind: ImportKind, file: string | Buffer<ArrayBuffer>, options: object = {}): Promise<ImportResult> {
    const { url } = toHttpCall(kind.upload, options);
    return outputOf(await this.fetch(url, { method: 'POST', headers: { 'content-type': 'text/csv' }, body: file }));
  }
}
