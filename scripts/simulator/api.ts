import {
  auth,
  type HttpCall,
  type ImportKind,
  type Operation,
  type Output,
  type ProblemDocument,
  type Sent,
  toHttpCall,
} from '@fairlead/contracts';
import { SetUpError } from '@fairlead/servers';
import { stringify } from 'csv-stringify/sync';

/** A row of an import, by the names of its fields. */
export type Row = Record<string, string | number | undefined>;

/** The product's public API. */
export class Api {
  constructor(
    private readonly url: string,
    private token?: string,
  ) {}

  async signIn(email: string, password: string): Promise<this> {
    this.token = (await this.call(auth.signIn, { email, password })).accessToken;
    return this;
  }

  call<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<Output<Op>> {
    const call = toHttpCall(operation, input);
    return this.send(call, 'application/json', call.body && JSON.stringify(call.body));
  }

  upload<Op extends Operation>(operation: Op, input: Sent<Op>, file: Buffer): Promise<Output<Op>> {
    return this.send(toHttpCall(operation, input), 'application/octet-stream', new Uint8Array(file));
  }

  async import(kind: ImportKind, rows: Row[]): Promise<void> {
    const columns = kind.columns
      .filter(({ field }) => rows.some((row) => row[field] !== undefined))
      .map(({ field, header }) => ({ key: field, header }));
    const call = toHttpCall(kind.upload, { decimalMark: 'point' });
    await this.send(call, 'text/csv', stringify(rows, { header: true, columns }));
  }

  private async send<Answer>({ url, method }: HttpCall, type: string, body: RequestInit['body']): Promise<Answer> {
    const headers = { 'content-type': type, authorization: `Bearer ${this.token ?? ''}` };
    try {
      const response = await fetch(new URL(url, this.url), { method, headers, body, redirect: 'error' });
      const answer: unknown = await response.json();
      if (response.ok) return answer as Answer;
      throw new SetUpError(`Fairlead refused: ${(answer as ProblemDocument).detail} (${method} ${url})`);
    } catch (error) {
      if (error instanceof SetUpError) throw error;
      throw new SetUpError(`No Fairlead answers at ${this.url}. Start it, or give its address with --url.`);
    }
  }
}
