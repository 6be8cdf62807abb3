import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestMicroservice } from '@nestjs/microservices';
import { Bus } from '../bus/bus';
import type { Request } from '../bus/messages';
import { openDatabase, type Schema } from '../database/data-source';
import type { Invariant } from '../database/invariant';
import { migrate } from '../database/migrating';
import { ServiceRuntime } from '../runtime/service-runtime';
import type { Running, RuntimeSettings } from '../runtime/settings';
import { watchBacklogs } from '../watching/backlogs';
import { Dispatcher, type Host } from './dispatcher';
import { NatsTransport, RethrowErrors } from './nats-transport';

export interface ServiceDefinition extends Schema {
  invariants?: Invariant[];
  /** The tables that an export of the company leaves out: sign-ins, queues, copies and sums. All others are in it. */
  workingTables?: string[];
}

async function openRuntime(service: ServiceDefinition, settings: RuntimeSettings): Promise<ServiceRuntime> {
  const { name } = service;
  const database = await openDatabase(settings.databaseUrl, service);
  return new ServiceRuntime(name, settings, database, await Bus.connect(settings.natsUrl, name), service.workingTables);
}

async function createApp(
  service: ServiceDefinition,
  runtime: ServiceRuntime,
  dispatcher: Dispatcher,
): Promise<NestMicroservice> {
  const module: DynamicModule = {
    module: class RuntimeModule {},
    global: true,
    imports: [service.module],
    providers: [{ provide: ServiceRuntime, useValue: runtime }],
    exports: [ServiceRuntime],
  };
  const app = await NestFactory.createMicroservice(module, {
    strategy: new NatsTransport(dispatcher),
    logger: ['error', 'warn'],
    abortOnError: false,
  });
  return app.useGlobalFilters(new RethrowErrors()) as NestMicroservice;
}

/** A second copy of a running service, for the heavy thread. It answers what it is handed, and starts nothing. */
export async function openForHeavyWork(
  service: ServiceDefinition,
  settings: RuntimeSettings,
): Promise<{ answer(subject: string, request: Request): Promise<unknown> }> {
  const runtime = await openRuntime(service, settings);
  const dispatcher = new Dispatcher(runtime);
  (await createApp(service, runtime, dispatcher)).registerListeners();
  return { answer: (subject, request) => dispatcher.answerHere(subject, request) };
}

/** Migrates the service's schema, then answers its operations and follows its feeds. */
export async function startService(
  service: ServiceDefinition,
  settings: RuntimeSettings,
  host: Host,
): Promise<Running> {
  const runtime = await openRuntime(service, settings);
  const { name, database, bus } = runtime;
  await migrate(database, name);
  const app = await createApp(service, runtime, new Dispatcher(runtime, host));
  await app.listen();
  watchBacklogs(runtime);

  return {
    notices: runtime.notices,
    isReady: () =>
      database.query('SELECT 1').then(
        () => bus.isConnected,
        () => false,
      ),
    async stop(): Promise<void> {
      await app.close();
      await bus.close();
      await database.destroy();
    },
  };
}
