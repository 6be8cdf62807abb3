import { mkdir } from 'node:fs/promises';
import { lockFolder } from '@fairlead/servers';
import { runUntilInterrupted } from '../lifetime';
import { assertPortsAreFree, startEverything } from '../one-machine';
import { COMPANY } from '../../sample/facts/company';
import { assertHoldsNoRealData, beginLoading, finishLoading, keptSample, sampleSettings } from '../sample-folder';
import { loadSample } from '../../sample/load';
import type { SignIn } from '../../sample/sample';
import { keepPublishing } from '../../sample/telemetry';
import { publicUrlOf } from '../runtime-settings';

/** Its load does not wait for the disk. A power cut may then lose the last moment's changes, and corrupts nothing. */
const WHILE_LOADING = { tuning: { synchronous_commit: 'off' }, oneThread: true };

function tableOf(signIns: SignIn[]): string {
  const width = Math.max(...signIns.map(({ email }) => email.length));
  return signIns
    .map(({ role, email, password }) => `  ${role.padEnd(12)} ${email.padEnd(width)}  ${password}`)
    .join('\n');
}

export async function startSample(): Promise<void> {
  const settings = sampleSettings();
  const folder = settings.FAIRLEAD_DATA_DIR;
  await assertHoldsNoRealData(folder);
  await assertPortsAreFree(settings);
  await mkdir(folder, { recursive: true, mode: 0o700 });

  const url = publicUrlOf({ ...settings, PUBLIC_URL: undefined });
  const mqttUrl = `mqtt://${new URL(url).hostname}:${settings.MQTT_PORT}`;

  await runUntilInterrupted(async (onStop, interruption) => {
    onStop(await lockFolder(folder));
    let sample = await keptSample(folder);
    if (!sample) await beginLoading(folder);
    const { whereItRuns, notices } = await startEverything(settings, onStop, sample ? {} : WHILE_LOADING);

    if (!sample) {
      const [, setUpToken = ''] = /\/setup#(\S+)/.exec(notices.join('\n')) ?? [];
      sample = await loadSample({ url, mqttUrl, setUpToken, interruption });
      await finishLoading(folder, sample);
    }
    onStop(await keepPublishing(mqttUrl, sample));

    const signIns = `Sign in to ${COMPANY.name}, a fictional company, in any role:\n\n${tableOf(sample.signIns)}`;
    console.log(`\n${signIns}\n\n${whereItRuns}\nDelete that folder to get a fresh sample, dated from that day.\n`);
  });
}
