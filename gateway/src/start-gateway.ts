import { randomUUID } from 'node:crypto';
import { API_ROOT, operations } from '@fairlead/contracts';
import { Bus, type HeavyThread, Keys, openFileStore, type Running, type RuntimeSettings } from '@fairlead/service-kit';
import compress from '@fastify/compress';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { AccessGuard } from './access/access.guard';
import { AccessTokenStrategy } from './access/access-token.strategy';
import { Callers } from './access/callers';
import { limitLinks } from './access/limit-links';
import { limitRate } from './access/limit-rate';
import { setHeaders } from './access/set-headers';
import { serveApiReference } from './api-reference/serve-api-reference';
import { LiveUpdates } from './live/live-updates';
import { BatchController } from './operations/batch.controller';
import { controllerFor } from './operations/controller-for';
import { Forwarder } from './operations/forwarder';
import { readBodies } from './operations/read-bodies';
import { ProblemFilter, sendProblem } from './problem.filter';
import { serveWebApp } from './serve-web-app';
import { watchRequests } from './watch-requests';

export interface GatewayOptions {
  host: string;
  port: number;
  version: string;
  /** The built web app. */
  webFolder: string;
  heavyThread: HeavyThread;
  /** Whether everything else that this process runs can serve. */
  othersAreReady: () => Promise<boolean>;
}

const REQUEST_ID = /^[\w-]{8,64}$/;

export async function startGateway(settings: RuntimeSettings, options: GatewayOptions): Promise<Running> {
  const bus = await Bus.connect(settings.natsUrl, 'gateway');
  const callers = new Callers(bus, new Keys(settings.secret));

  const module: DynamicModule = {
    module: class GatewayModule {},
    controllers: [...operations.filter(({ path }) => path !== undefined).map(controllerFor), BatchController],
    providers: [
      { provide: Callers, useValue: callers },
      { provide: Forwarder, useValue: new Forwarder(bus, openFileStore(settings), options.heavyThread) },
      AccessTokenStrategy,
      AccessGuard,
    ],
  };
  const app = await NestFactory.create<NestFastifyApplication>(module, httpAdapter(settings), {
    bodyParser: false,
    logger: ['error', 'warn'],
    abortOnError: false,
  });
  app.setGlobalPrefix(API_ROOT);
  app.useGlobalGuards(app.get(AccessGuard));
  app.useGlobalFilters(new ProblemFilter());

  const http = app.getHttpAdapter().getInstance();
  const isReady = async (): Promise<boolean> => bus.isConnected && options.othersAreReady();
  await setHeaders(http);
  await limitRate(http, settings.rateLimit);
  limitLinks(http, settings.linkRateLimit);
  await http.register(compress, { globalCompression: false });
  watchRequests(http);
  readBodies(http);
  http.get('/healthz', () => ({ alive: true }));
  http.get('/readyz', async (_request, reply) => {
    const ready = await isReady();
    return reply.code(ready ? 200 : 503).send({ ready });
  });
  serveApiReference(http, options.version);
  await serveWebApp(http, options.webFolder);

  const live = new LiveUpdates(http.server, bus, callers);
  await bus.flush();
  await app.listen(options.port, options.host);

  return {
    isReady,
    async stop(): Promise<void> {
      live.close();
      await app.close();
      await bus.close();
    },
  };
}

function httpAdapter({ trustedProxies }: RuntimeSettings): FastifyAdapter {
  return new FastifyAdapter({
    genReqId({ headers }: { headers: Record<string, unknown> }): string {
      const given = headers['x-request-id'];
      return typeof given === 'string' && REQUEST_ID.test(given) ? given : randomUUID();
    },
    trustProxy: trustedProxies,
    frameworkErrors: sendProblem,
    forceCloseConnections: 'idle',
    // A request that comes on an open connection during shutdown is still answered, and told to close it.
    return503OnClosing: false,
  });
}
