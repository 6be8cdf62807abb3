import { PassThrough } from 'node:stream';
import { API_ROOT, batch, type BatchPart, type Input, operations } from '@fairlead/contracts';
import { assertAccess, malformed, noteAnswer, toProblem } from '@fairlead/service-kit';
import { Controller, Inject, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type HttpRequest, Serves } from '../access/access.guard';
import { Forwarder } from './forwarder';
import { readInput, readParameters } from './read-input';

/** What has no route is for services alone, and what needs no sign-in has limits of its own. */
const queries = new Map(
  operations
    .filter(({ kind, path, access }) => kind === 'query' && path && access !== 'public')
    .map((operation) => [operation.subject, operation]),
);

/** Each part is checked, answered and logged as its own request would be, and waits for no other. */
@Controller()
export class BatchController {
  constructor(@Inject(Forwarder) private readonly forwarder: Forwarder) {}

  @Serves(batch)
  @Post(batch.path)
  async handle(@Req() http: HttpRequest, @Res() reply: FastifyReply): Promise<void> {
    const { parts } = readInput(batch, http) as Input<typeof batch>;
    const lines = new PassThrough();
    const answering = parts.map(async (part, at) => lines.write(`{"part":${at},${await this.answer(part, http)}}\n`));
    void Promise.all(answering).finally(() => lines.end());

    // Nginx would otherwise hold the quick answers back until the slowest has come.
    await reply.code(200).type('application/x-ndjson').header('x-accel-buffering', 'no').send(lines);
  }

  /** The service's JSON is passed on unread. */
  private async answer({ operation: subject, parameters }: BatchPart, http: HttpRequest): Promise<string> {
    const query = queries.get(subject);
    const start = performance.now();
    let status = 200;
    try {
      if (!query) throw malformed('malformed', 'A batch takes only the queries of someone who is signed in.');
      assertAccess(query, http.user);
      const json = await this.forwarder.ask(query, http, readParameters(query, parameters));
      return `"data":${Buffer.from(json).toString()}`;
    } catch (error) {
      const problem = toProblem(error, http.id);
      status = problem.status;
      return `"error":${JSON.stringify(problem.toDocument())}`;
    } finally {
      const [operation, ms] = [`GET ${query ? API_ROOT + String(query.path) : '*'}`, performance.now() - start];
      noteAnswer({ part: 'gateway', operation, requestId: http.id, callerId: http.user?.id, status, ms }, query);
    }
  }
}
