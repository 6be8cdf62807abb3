import type { DynamicModule, Provider, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Bus } from '../bus/bus';
import { migrate, openDatabase, type Schema } from '../database/data-source';
import { ServiceRuntime } from '../runtime/service-runtime';
import type { Running, RuntimeSettings } from '../runtime/settings';
import { Dispatcher } from './dispatcher';
import { NatsTransport, RethrowErrors } from './nats-transport';

export interface ServiceDefinition extends Schema {
  controllers: Type[];
  providers?: Provider[];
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
