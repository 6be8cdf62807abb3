import { join } from 'node:path';
import { serviceNames } from '@fairlead/contracts';
import {
  assertPortIsFree,
  ensureNats,
  type PostgresSettings,
  type PrivateServer,
  startPrivateNats,
} from '@fairlead/servers';
import { log, requestLog } from '@fairlead/service-kit';
import { keptSecret } from './data-folder';
import type { OnStop } from './lifetime';
import { startParts } from './parts';
import { runtimeSettings } from './runtime-settings';
import type { Settings } from './settings';
import { privatePostgres } from './stored-data';
import { TelemetryThread } from './threads/telemetry-thread';

export async function assertPortsAreFree({ HOST, PORT, MQTT_PORT }: Settings): Promise<void> {
  await assertPortIsFree(HOST, PORT);
  await assertPortIsFree(HOST, MQTT_PORT, 'MQTT_PORT');
}

interface Manner {
  tuning?: PostgresSettings;
  /** For one who moves the clock, which a thread would not see. */
  oneThread?: boolean;
}

/** Starts the whole product in this process, on a data folder that is locked. Returns what there is to tell. */
export async function startEverything(
  settings: Settings,
  onStop: OnStop,
  { tuning, oneThread }: Manner = {},
): Promise<{ whereItRuns: string; notices: string[] }> {
  log.level = settings.LOG_LEVEL ?? 'info';
  // A line for each request would bury what the person at the terminal must read.
  requestLog.level = settings.LOG_LEVEL ?? 'silent';
  const folder = settings.FAIRLEAD_DATA_DIR;
  const urlOf = (server: PrivateServer): string => {
    onStop(() => server.stop());
    return server.url;
  };

  const runtime = runtimeSettings(settings, {
    databaseUrl: settings.DATABASE_URL ?? urlOf(await privatePostgres(folder, tuning)),
    natsUrl: settings.NATS_URL ?? urlOf(await startPrivateNats(await ensureNats(), join(folder, 'nats'))),
    secret: settings.FAIRLEAD_SECRET ?? (await keptSecret(folder, 'root-key')),
  });
  // On the thread that serves pages, a fleet's messages would hold up every one of them.
  const threads = oneThread ? {} : { telemetry: new TelemetryThread(runtime) };
  const notices = await startParts([...serviceNames, 'gateway'], settings, runtime, onStop, threads);

  const whereItRuns = [
    `Fairlead is running at ${runtime.publicUrl}`,
    `Devices publish to ${runtime.mqtt.publicUrl}`,
    `Its data is in ${folder}. Press Ctrl+C to stop.`,
  ].join('\n');
  return { whereItRuns, notices };
}
