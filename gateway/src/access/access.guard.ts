import { API_KEY_PREFIX, type Caller, type Operation } from '@fairlead/contracts';
import { assertAccess, unauthenticated } from '@fairlead/service-kit';
import { type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { ExtractJwt } from 'passport-jwt';
import { Callers, invalidToken } from './callers';

export type HttpRequest = FastifyRequest & { user?: Caller };

/** Ties a route to its operation. */
export const Serves = Reflector.createDecorator<Operation>();

/** Turns a caller away before their input is looked at. The service checks access again. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(
    @Inject(Reflector) private readonly reflector: Reflector,
    @Inject(Callers) private readonly callers: Callers,
  ) {
    super();
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const operation = this.reflector.get(Serves, context.getHandler());
    if (operation.access === 'public') return true;

    const request = context.switchToHttp().getRequest<HttpRequest>();
    if (!request.headers.authorization) {
      throw unauthenticated('session-missing', 'Sign in, and send the access token as "Authorization: Bearer".');
    }
    const token = ExtractJwt.fromAuthHeaderAsBearerToken()(request);
    if (token?.startsWith(API_KEY_PREFIX)) request.user = await this.callers.ofApiKey(token);
    else await super.canActivate(context);

    assertAccess(operation, request.user);
    return true;
  }

  override handleRequest<User>(error: Error | null, user: User | false): User {
    if (!user) throw error ?? invalidToken();
    return user;
  }
}
