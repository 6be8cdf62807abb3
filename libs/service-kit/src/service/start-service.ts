import type { DynamicModule, Provider, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Bus } from '../bus/bus';
import { openDatabase, type Schema } from '../database/data-source';
import type { Invariant } from '../database/invariant';
import { migrate } from '../database/migrating';
import { ServiceRuntime } from '../runtime/service-runtime';
import type { Running, RuntimeSettings } from '../runtime/settings';
import { watchBacklogs } from '../watching/backlogs';
import { Dispatcher } from './dispatcher';
import { NatsTransport, RethrowErrors } from './nats-transport';

export interface ServiceDefinition extends Schema {
  controllers: Type[];
  providers?: Provider[];
  invariants?: Invariant[];
}

/** Migrates the service's schema, then answers its operations and follows its feeds. */
export async function startService(service: ServiceDefinition, settings: RuntimeSettings): Promise<Running> {
  const { name, controllers, providers = [] } = service;
  const database = await openDatabase(settings.databaseUrl, service);
  await migrate(database, name);
  const bus = await Bus.connect(settings.natsUrl, name);
  const runtime = new ServiceRuntime(name, settings, database, bus);

  const module: DynamicModule = {
    module: class ServiceModule {},
    controllers,
    providers: [{ provide: ServiceRuntime, useValue: runtime }, ...providers],
  };
  const app = await NestFactory.createMicroservice(module, {
    strategy: new NatsTransport(new Dispatcher(runtime)),
    logger: ['error', 'warn'],
    abortOnError: false,
  });
  app.useGlobalFilters(new RethrowErrors());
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
