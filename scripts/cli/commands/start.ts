import { lockFolder } from '@fairlead/servers';
import { createDataFolder } from '../data-folder';
import { runUntilInterrupted } from '../lifetime';
import { assertPortsAreFree, startEverything } from '../one-machine';
import { readSettings } from '../settings';

export async function start(): Promise<void> {
  const settings = readSettings();
  await assertPortsAreFree(settings);
  await createDataFolder(settings.FAIRLEAD_DATA_DIR);

  await runUntilInterrupted(async (onStop) => {
    onStop(await lockFolder(settings.FAIRLEAD_DATA_DIR));
    const { whereItRuns, notices } = await startEverything(settings, onStop);
    console.log(`\n${[whereItRuns, ...notices].join('\n\n')}\n`);
  });
}
