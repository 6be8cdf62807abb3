import { Catch, type RpcExceptionFilter } from '@nestjs/common';
import { type CustomTransportStrategy, type MessageHandler, Server } from '@nestjs/microservices';
import { isObservable, lastValueFrom, type Observable, throwError } from 'rxjs';
import type { Dispatcher } from './dispatcher';
import type { HandlerMetadata } from './decorators';

/** Nest would replace an error with its own. The kit needs the real one, to roll back and to answer. */
@Catch()
export class RethrowErrors implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

/**
 * The Nest transport of every service. Nest's own NATS transport gives up reconnecting, has no deadlines and
 * drops an oversized reply in silence, so this one goes through the kit's bus.
 */
export class NatsTransport extends Server implements CustomTransportStrategy {
  constructor(private readonly dispatcher: Dispatcher) {
    super();
  }

  override addHandler(
    _pattern: unknown,
    handler: MessageHandler,
    _isEvent?: boolean,
    extras?: { metadata?: HandlerMetadata },
  ): void {
    if (!extras?.metadata) throw new Error("Mark handlers with one of the kit's decorators, such as @Handles.");

    this.dispatcher.add(extras.metadata, async (...parameters) => {
      const result: unknown = await handler(parameters);
      return isObservable(result) ? lastValueFrom(result) : result;
    });
  }

  listen(done: (error?: unknown) => void): void {
    this.dispatcher.start().then(() => done(), done);
  }

  close(): Promise<void> {
    return this.dispatcher.stop();
  }

  on(): never {
    throw new Error('Follow the connection through the bus.');
  }

  unwrap(): never {
    throw new Error('Reach NATS through the bus.');
  }
}
