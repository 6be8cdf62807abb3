import { once } from 'node:events';
import { createServer } from 'node:http';
import { assertPortIsFree } from '@fairlead/servers';
import { collectDefaultMetrics, register } from 'prom-client';

/** On a port of its own, so that no proxy or ingress in front of the product exposes it. Returns the way to stop. */
export async function serveMetrics(host: string, port: number): Promise<() => void> {
  await assertPortIsFree(host, port, 'METRICS_PORT');
  collectDefaultMetrics();

  const server = createServer(({ url }, response) => {
    if (url !== '/metrics') response.writeHead(404).end();
    else void register.metrics().then((text) => response.setHeader('content-type', register.contentType).end(text));
  }).listen(port, host);
  await once(server, 'listening');
  return () => server.close();
}
