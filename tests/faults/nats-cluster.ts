import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { ensureNats, ensurePostgres, freePort, startPrivateNats, startPrivatePostgres } from '@fairlead/servers';

/** What the manual tells operators to allow. */
const FOR_TWO_REPLICAS = { max_connections: '150' };

/** PostgreSQL and three NATS nodes. Killing NATS kills each node in turn, one at each call. */
export async function clusteredServers(folder: string) {
  const pass = randomBytes(16).toString('hex');
  const ports = [await freePort(), await freePort(), await freePort()];
  const routes = JSON.stringify(ports.map((port) => `nats://127.0.0.1:${port}`));

  const nodes = [];
  for (const port of ports) {
    const cluster = `ping_interval: "5s"\ncluster { name: faults, listen: "127.0.0.1:${port}", routes: ${routes} }`;
    nodes.push(await startPrivateNats(await ensureNats(), join(folder, `nats-${port}`), { pass, cluster }));
  }

  let kills = 0;
  return {
    postgres: await startPrivatePostgres(await ensurePostgres(), join(folder, 'postgres'), pass, FOR_TWO_REPLICAS),
    nats: {
      url: nodes.map(({ url }) => url).join(),
      kill: () => nodes[kills++ % nodes.length].kill(),
      stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
    },
  };
}
