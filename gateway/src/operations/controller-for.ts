import type { Operation } from '@fairlead/contracts';
import { Controller, Inject, Req, RequestMapping, RequestMethod, Res, type Type } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type HttpRequest, Serves } from '../access/access.guard';
import { Forwarder } from './forwarder';

/** A real Nest controller for an operation, so that guards and filters apply to it. */
export function controllerFor(operation: Operation): Type {
  @Controller()
  class OperationController {
    constructor(@Inject(Forwarder) private readonly forwarder: Forwarder) {}

    @Serves(operation)
    @RequestMapping({ path: operation.path, method: RequestMethod[operation.method] })
    async handle(@Req() request: HttpRequest, @Res() reply: FastifyReply): Promise<void> {
      await this.forwarder.forward(operation, request, reply);
    }
  }
  return OperationController;
}
