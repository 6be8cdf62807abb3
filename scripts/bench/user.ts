import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import {
  auth,
  type HttpCall,
  type ImportKind,
  type ImportResult,
  type Operation,
  type Output,
  type Sent,
  type Task,
  toHttpCall,
} from '@fairlead/contracts';
import { PASSWORD } from '@fairlead/testing';

const SIGN_IN_EVERY_MS = 300_000;

const agent = new Agent({ keepAlive: true });

/** Someone who uses the API as the web app does. It shares the cores with Fairlead, and `fetch` would cost it double. */
export class User {
  private session: { token: Promise<string>; since: number } | undefined;

  constructor(
    private readonly url: string,
    readonly email: string,
  ) {}

  async call<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<Output<Op>> {
    return JSON.parse(await text(await this.open(toHttpCall(operation, input)))) as Output<Op>;
  }

  async upload<Op extends Operation>(operation: Op, input: Sent<Op>, body: string): Promise<unknown> {
    const headers = { authorization: `Bearer ${await this.accessToken()}`, 'content-type': 'text/csv' };
    const { url } = toHttpCall(operation, input);
    const answer = await fetch(this.url + url, { method: 'POST', headers, body });
    if (!answer.ok) throw new Error(`POST ${url}: ${await answer.text()}`);
    return answer.json();
  }

  /** Sends a file as a task, and waits for its result. */
  async import({ upload }: ImportKind, csv: string): Promise<ImportResult> {
    let task = (await this.upload(upload, { asTask: true }, csv)) as Task;
    while (task.status === 'waiting' || task.status === 'running') {
      await delay(500);
      task = JSON.parse(await text(await this.open({ method: 'GET', url: task.url }))) as Task;
    }
    if (task.status !== 'done') throw new Error(`The import failed: ${JSON.stringify(task)}`);
    return task.result as ImportResult;
  }

  /** Takes in an answer without keeping it, and returns how many lines it had. */
  async read(call: string | HttpCall): Promise<number> {
    let lines = 0;
    const answer = await this.open(typeof call === 'string' ? { method: 'GET', url: call } : call);
    for await (const chunk of answer as AsyncIterable<Buffer>) {
      for (let at = chunk.indexOf('\n'); at >= 0; at = chunk.indexOf('\n', at + 1)) lines += 1;
    }
    return lines;
  }

  /** Resolves as the answer begins. */
  private async open(call: HttpCall): Promise<IncomingMessage> {
    return this.send(call, { authorization: `Bearer ${await this.accessToken()}` });
  }

  private accessToken(): Promise<string> {
    if (!this.session || performance.now() - this.session.since > SIGN_IN_EVERY_MS) {
      this.session = { token: this.signIn(), since: performance.now() };
    }
    return this.session.token;
  }

  private async signIn(): Promise<string> {
    const answer = await this.send(toHttpCall(auth.signIn, { email: this.email, password: PASSWORD }));
    return (JSON.parse(await text(answer)) as Output<typeof auth.signIn>).accessToken;
  }

  private async send({ method, url, body }: HttpCall, headers: Record<string, string> = {}): Promise<IncomingMessage> {
    const writing = body && { 'content-type': 'application/json', 'idempotency-key': randomUUID() };
    const sent = request(`${this.url}${url}`, { agent, method, headers: { ...headers, ...writing } });
    const [answer] = (await once(sent.end(body && JSON.stringify(body)), 'response')) as [IncomingMessage];
    if (Number(answer.statusCode) >= 400) throw new Error(`${method} ${url}: ${await text(answer)}`);
    return answer;
  }
}
