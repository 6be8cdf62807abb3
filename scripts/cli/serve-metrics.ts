import { once } from 'node:events';
import { createServer } from 'node:http';
import { assertPortIsFree } from '@fairlead/servers';
import { AggregatorRegistry, collectDefaultMetrics, register } from 'prom-client';

export type Metrics = Awaited<ReturnType<typeof register.getMetricsAsJSON>>;

/** Each thread keeps its own. */
async function textOf(threads: readonly { metrics(): Promise<Metrics> }[]): Promise<string> {
  const all = await Promise.all([register.getMetricsAsJSON(), ...threads.map((thread) => thread.metrics())]);
  return AggregatorRegistry.aggregate(all).metrics();
}

/** On a port of its own, so that no proxy or ingress in front of the product exposes it. Returns the way to stop. */
export async function serveMetrics(
  host: string,
  port: number,
  threads: Parameters<typeof textOf>[0],
): Promise<() => void> {
  await assertPortIsFree(host, port, 'METRICS_PORT');
  collectDefaultMetrics();

  const server = createServer(({ url }, response) => {
    if (url !== '/metrics') response.writeHead(404).end();
    else void textOf(threads).then((text) => response.setHeader('content-type', register.contentType).end(text));
  }).listen(port, host);
  await once(server, 'listening');
  return () => server.close();
}
