import { messageOf, Problem, toProblem } from '@fairlead/service-kit';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';

const CODES: Record<number, string> = { 404: 'not-found', 413: 'too-large' };

/** The status that Nest or Fastify gave to a request that they turned away. */
function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Object && 'statusCode' in error ? Number(error.statusCode) : 500;
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const status = statusOf(error);
  const problem =
    status < 500 ? new Problem(status, CODES[status] ?? 'malformed', messageOf(error)) : toProblem(error, request.id);

  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  void reply.code(problem.status).type('application/problem+json').send(problem.toDocument());
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendProblem(error, http.getRequest(), http.getResponse());
  }
}
