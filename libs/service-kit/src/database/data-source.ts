import type { ServiceName } from '@fairlead/contracts';
import type { Type } from '@nestjs/common';
import { type ClientBase, types } from 'pg';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import { codeOf } from '../problems/failures';
import { RecordGuard } from '../records/record-guard';
import { CopiedNameEntity } from '../replication/copy.entity';
import { log } from '../runtime/log';
import { type Tables, tablesOf } from './database.module';
import { HeldWritesSender } from './held-writes';
import { ServiceKit1790000000000 } from './migrations/1790000000000-service-kit';
import { MailQueue1790000000010 } from './migrations/1790000000010-mail-queue';
import { ImportHistory1790000000102 } from './migrations/1790000000102-import-history';
import { LastingKeys1790000000200 } from './migrations/1790000000200-lasting-keys';
import { JobQueue1790000000300 } from './migrations/1790000000300-job-queue';
import { PackedEvents1790000000306 } from './migrations/1790000000306-packed-events';
import { VesselAssetIds1790000000435 } from './migrations/1790000000435-vessel-asset-ids';
import { Commits1790000000850 } from './migrations/1790000000850-commits';
import { ImportChanges1790000000882 } from './migrations/1790000000882-import-changes';
import { CustomValues1790000000900 } from './migrations/1790000000900-custom-values';
import { assertSessionsAreKept } from './pooler';
import { beginSession, cannotConnect, CONNECT_TIMEOUT_MS, sessionSettings } from './sessions';

export const POOL_SIZE = 5;

export interface Schema {
  name: ServiceName;
  /** The root module, which imports the features. */
  module: Type;
}

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(property: string, customName: string | undefined): string {
    return customName ?? property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  }
}

// A business date has no time zone, so it must not pass through a JavaScript Date.
types.setTypeParser(types.builtins.DATE, (date) => date);

export function migrationsOf({ module }: Schema): Tables['migrations'] {
  return [
    ServiceKit1790000000000,
    MailQueue1790000000010,
    ImportHistory1790000000102,
    LastingKeys1790000000200,
    JobQueue1790000000300,
    PackedEvents1790000000306,
    VesselAssetIds1790000000435,
    Commits1790000000850,
    ImportChanges1790000000882,
    CustomValues1790000000900,
    ...tablesOf(module).migrations,
  ];
}

/** Connects to one service's schema. Unqualified names can reach no other service's tables. */
export async function openDatabase(databaseUrl: string, schema: Schema): Promise<DataSource> {
  const { name, module } = schema;
  await assertSessionsAreKept(databaseUrl);
  return new DataSource({
    type: 'postgres',
    url: databaseUrl,
    schema: name,
    applicationName: `fairlead-${name}`,
    entities: [CopiedNameEntity, ...tablesOf(module).entities],
    migrations: migrationsOf(schema),
    subscribers: [RecordGuard, HeldWritesSender],
    namingStrategy: new SnakeCaseColumns(),
    installExtensions: false,
    poolSize: POOL_SIZE,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    poolErrorHandler: (error: unknown): void => log.debug({ err: error }, 'Lost an idle database connection'),
    extra: {
      keepAlive: true,
      // An idle service would otherwise connect anew for each of its rare looks.
      min: 1,
      onConnect: (client: ClientBase) => beginSession(client, sessionSettings(name)),
    },
  })
    .initialize()
    .catch((error: unknown) => {
      throw codeOf(error) ? cannotConnect(error) : error;
    });
}
