import { join } from 'node:path';
import { serviceNames } from '@fairlead/contracts';
import { assertPortIsFree, ensureNats, lockFolder, type PrivateServer, startPrivateNats } from '@fairlead/servers';
import { log, requestLog } from '@fairlead/service-kit';
import { createDataFolder, keptSecret } from '../data-folder';
import { runUntilInterrupted } from '../lifetime';
import { startParts } from '../parts';
import { readSettings, runtimeSettings } from '../settings';
import { privatePostgres } from '../stored-data';

export async function start(): Promise<void> {
  const settings = readSettings();
  log.level = settings.LOG_LEVEL ?? 'info';
  // A line for each request would bury what the person at the terminal must read.
  requestLog.level = settings.LOG_LEVEL ?? 'silent';
  const folder = settings.FAIRLEAD_DATA_DIR;
  await assertPortIsFree(settings.HOST, settings.PORT);
  await assertPortIsFree(settings.HOST, settings.MQTT_PORT, 'MQTT_PORT');
  await createDataFolder(folder);

  await runUntilInterrupted(async (onStop) => {
    onStop(await lockFolder(folder));
    const urlOf = (server: PrivateServer): string => {
      onStop(() => server.stop());
      return server.url;
    };

    const runtime = runtimeSettings(settings, {
      databaseUrl: settings.DATABASE_URL ?? urlOf(await privatePostgres(folder)),
      natsUrl: settings.NATS_URL ?? urlOf(await startPrivateNats(await ensureNats(), join(folder, 'nats'))),
      secret: settings.FAIRLEAD_SECRET ?? (await keptSecret(folder, 'root-key')),
    });
    const notices = await startParts([...serviceNames, 'gateway'], settings, runtime, onStop);

    const running = [
      `Fairlead is running at ${runtime.publicUrl}`,
      `Devices publish to ${runtime.mqtt.publicUrl}`,
      `Its data is in ${folder}. Press Ctrl+C to stop.`,
    ].join('\n');
    console.log(`\n${[running, ...notices].join('\n\n')}\n`);
  });
}
