import { createServer } from 'node:http';
import type { ServiceName } from '@fairlead/contracts';
import { startGateway } from '@fairlead/gateway';
import {
  assertPoolHasRoom,
  JobRunner,
  POOL_SIZE,
  type Running,
  type RuntimeSettings,
  startService,
} from '@fairlead/service-kit';
import { version, webFolder } from './installation';
import type { OnStop } from './lifetime';
import { serveMetrics } from './serve-metrics';
import { services } from './services';
import type { Settings } from './settings';
import { OnDemandThread } from './threads/heavy-thread';
import type { TelemetryThread } from './threads/telemetry-thread';

export type PartName = ServiceName | 'gateway';

/** Starts the named parts in this process, and returns their notices. They talk over NATS as they would apart. */
export async function startParts(
  names: readonly PartName[],
  { HOST: host, PORT: port, METRICS_PORT: metricsPort }: Settings,
  runtime: RuntimeSettings,
  onStop: OnStop,
  threads: Partial<Record<ServiceName, TelemetryThread>> = {},
): Promise<string[]> {
  const running: Running[] = [];
  const othersAreReady = async (): Promise<boolean> =>
    (await Promise.all(running.map((part) => part.isReady()))).every(Boolean);

  const serviceCount = names.filter((each) => each !== 'gateway').length;
  // The job queue's connections count as one more service's.
  if (serviceCount > 0) await assertPoolHasRoom(runtime.databaseUrl, (serviceCount + 1) * POOL_SIZE);

  if (metricsPort) onStop(await serveMetrics(host, metricsPort, Object.values(threads)));
  const [jobs, heavyThread] = [new JobRunner(runtime.databaseUrl), new OnDemandThread(runtime)];
  onStop(() => heavyThread.stop());
  for (const name of names.filter((each) => each !== 'gateway')) {
    const service = await (threads[name]?.start() ?? startService(services[name], runtime, { jobs, heavyThread }));
    running.push(service);
    onStop(() => service.stop());
  }
  jobs.start();
  onStop(() => jobs.stop());
  const front = names.includes('gateway')
    ? await startGateway(runtime, { host, port, version, webFolder, heavyThread, othersAreReady })
    : serveProbes(host, port, othersAreReady);
  onStop(() => front.stop());
  return running.flatMap(({ notices = [] }) => notices);
}

/** A process with no gateway still answers its orchestrator's probes. */
function serveProbes(host: string, port: number, isReady: () => Promise<boolean>): Pick<Running, 'stop'> {
  const server = createServer(({ url }, response) => {
    if (url === '/readyz') void isReady().then((ready) => response.writeHead(ready ? 200 : 503).end());
    else response.writeHead(url === '/healthz' ? 200 : 404).end();
  }).listen(port, host);

  return { stop: () => new Promise((resolve) => server.close(() => resolve())) };
}
