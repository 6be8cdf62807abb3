import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { log, ServiceRuntime } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { digestOf, type Sender, sendersWith } from '../devices/tokens';
import { IngestQueue } from '../ingest/ingest-queue';
import { OnDemandLoop } from '../on-demand-loop';
import { CONNECT_TIMEOUT_MS, Connection, type Endpoint, reasons } from './connection';

/** Every device of a fleet comes back at once after a restart. */
const ACCEPT_BACKLOG = 4096;

/** Where devices publish. It routes nothing: a message goes to PostgreSQL, and is acknowledged once it is there. */
@Injectable()
export class MqttEndpoint {
  private readonly connections = new Set<Connection>();
  /** By device and client id. A connection evicts another with its client id, which only the same device's may do. */
  private readonly admitted = new Map<string, { connection: Connection; sender: Sender }>();
  private readonly tokenCheck = new OnDemandLoop('Checking tokens', 2000, () => this.dropRevoked());
  private server: Server | undefined;

  constructor(
    @Inject(ServiceRuntime) private readonly runtime: ServiceRuntime,
    @Inject(IngestQueue) private readonly ingestQueue: IngestQueue,
  ) {}

  async start(): Promise<void> {
    const { host, port, tls } = this.runtime.settings.mqtt;
    const welcome = (socket: Socket): void => this.welcome(socket);
    this.server = tls
      ? createTlsServer({ ...tls, noDelay: true, handshakeTimeout: CONNECT_TIMEOUT_MS }, welcome)
      : createServer({ noDelay: true }, welcome);
    await once(this.server.listen({ host, port, backlog: ACCEPT_BACKLOG }), 'listening');
    this.server.on('error', (error) => log.error({ err: error }, 'An MQTT connection could not be accepted'));
    this.tokenCheck.start(this.runtime.bus, ['Device'], { atOnce: true });
  }

  async stop(): Promise<void> {
    this.server?.close();
    this.connections.forEach((connection) => connection.close(reasons.shuttingDown));
    await this.tokenCheck.stop();
  }

  private welcome(socket: Socket): void {
    const { database, keys } = this.runtime;
    const host: Endpoint = {
      authenticate: async (token) => (await sendersWith(database.manager, [digestOf(keys, token)]))[0],
      admit: (connection, sender, clientId) => {
        const name = `${sender.id} ${clientId}`;
        this.admitted.get(name)?.connection.close(reasons.takenOver);
        this.admitted.set(name, { connection, sender });
        socket.once('close', () => this.admitted.get(name)?.connection === connection && this.admitted.delete(name));
      },
      store: (message, onStored) => {
        this.tokenCheck.nudge();
        this.ingestQueue.accept(message, onStored);
      },
    };
    const connection = new Connection(socket.setKeepAlive(true, 60_000), host);
    this.connections.add(connection);
    socket.once('close', () => this.connections.delete(connection));
  }

  /** Each replica reads the tokens from PostgreSQL while devices publish. The announcement of a change hastens that. */
  private async dropRevoked(): Promise<boolean> {
    const connected = [...this.admitted.values()];
    if (connected.length === 0) return false;

    const digests = connected.map(({ sender }) => sender.tokenDigest);
    const working = await sendersWith(this.runtime.database.manager, digests);
    const byDigest = new Map(working.map((sender) => [sender.tokenDigest, sender]));
    for (const { connection, sender } of connected) {
      const current = byDigest.get(sender.tokenDigest);
      if (current?.id === sender.id) sender.ownVessel = current.ownVessel;
      else connection.close(reasons.notAuthorised);
    }
    return false;
  }
}
