import type { Caller, Operation } from '@fairlead/contracts';
import { assertAccess, unauthenticated } from '@fairlead/service-kit';
import { type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { invalidToken } from './callers';

export type HttpRequest = FastifyRequest & { user?: Caller };

/** Ties a route to its operation. */
export const Serves = Reflector.createDecorator<Operation>();

/** Turns a caller away before their input is looked at. The service checks access again. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(@Inject(Reflector) private readonly reflector: Reflector) {
    super();
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const operation = this.reflector.get(Serves, context.getHandler());
    if (operation.access === 'public') return true;

    const request = context.switchToHttp().getRequest<HttpRequest>();
    if (!request.headers.authorization) {
      throw unauthenticated('session-missing', 'Sign in, and send the access token as "Authorization: Bearer".');
    }
    await super.canActivate(context);
    assertAccess(operation, request.user);
    return true;
  }

  override handleRequest<User>(error: Error | null, user: User | false): User {
    if (!user) throw error ?? invalidToken();
    return user;
  }
}
