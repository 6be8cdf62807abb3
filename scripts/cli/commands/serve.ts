import { assertPortIsFree, SetUpError } from '@fairlead/servers';
import { log, requestLog } from '@fairlead/service-kit';
import { createDataFolder, keptSecret } from '../data-folder';
import { runUntilInterrupted } from '../lifetime';
import { type PartName, startParts } from '../parts';
import { runtimeSettings } from '../runtime-settings';
import { readSettings } from '../settings';

export async function serve(parts: PartName[]): Promise<void> {
  const settings = readSettings();
  log.level = requestLog.level = settings.LOG_LEVEL ?? 'info';
  const { DATABASE_URL: databaseUrl, NATS_URL: natsUrl, FAIRLEAD_DATA_DIR: folder } = settings;
  if (!databaseUrl || !natsUrl) {
    throw new SetUpError('"fairlead serve" needs DATABASE_URL and NATS_URL. "fairlead start" brings its own servers.');
  }
  await assertPortIsFree(settings.HOST, settings.PORT);
  if (parts.includes('telemetry')) await assertPortIsFree(settings.HOST, settings.MQTT_PORT, 'MQTT_PORT');
  await createDataFolder(folder);
  const secret = settings.FAIRLEAD_SECRET ?? (await keptSecret(folder, 'root-key'));

  await runUntilInterrupted(async (onStop) => {
    const runtime = runtimeSettings(settings, { databaseUrl, natsUrl, secret });
    const notices = await startParts([...new Set(parts)], settings, runtime, onStop);
    log.info(`Serving ${parts.join(', ')} on port ${settings.PORT}`);
    for (const notice of notices) log.warn(notice);
  });
}
