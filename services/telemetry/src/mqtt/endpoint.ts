import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createServer as createTlsServer } from 'node:tls';
import { MAX_MESSAGE_BYTES } from '@fairlead/contracts';
import { BackgroundLoop, type Changes, CHANGES_SUBJECT, log, ServiceRuntime } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { Aedes, type AuthenticateError, type Client, type PublishPacket } from 'aedes';
import { digestOf, type Sender, sendersWith } from '../devices/tokens';
import { Intake } from '../ingest/intake';
import { ThrottledSocket } from './throttled-socket';

const SERVER_UNAVAILABLE = 3;
const NOT_AUTHORISED = 5;
const CONNECT_TIMEOUT_MS = 30_000;
/** Every device of a fleet comes back at once after a restart. */
const ACCEPT_BACKLOG = 4096;

const utf8 = new TextDecoder();

function refusal(returnCode: number): AuthenticateError {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- Aedes's enum exists only as a type
  return Object.assign(new Error('The connection is refused'), { returnCode });
}

/** Nobody can subscribe, so a message that is stored need not be matched against subscriptions, or retained. */
class Terminus extends Aedes {
  override publish(...given: unknown[]): void {
    const done = given.at(-1);
    if (typeof done === 'function') (done as () => void)();
  }
}

/** Where devices publish. It routes nothing: a message goes to PostgreSQL, and is acknowledged once it is there. */
@Injectable()
export class MqttEndpoint {
  private readonly senders = new Map<Client, Sender>();
  private readonly tokenCheck = new BackgroundLoop('Checking tokens', 2000, () => this.dropRevoked());
  private server: Server | undefined;

  private readonly broker = new Terminus({
    connectTimeout: CONNECT_TIMEOUT_MS,
    // Some clients publish without waiting to hear that they are connected.
    queueLimit: 1000,
    preConnect: (_client, packet, done): void => {
      // Nothing is ever sent to a device, so no session or will is worth its memory.
      Object.assign(packet, { clean: true, will: undefined });
      done(null, true);
    },
    authenticate: (client, token, _password, done): void => {
      this.authenticate(client, token ?? '').then(
        (isKnown) => done(isKnown ? null : refusal(NOT_AUTHORISED), isKnown),
        () => done(refusal(SERVER_UNAVAILABLE), false),
      );
    },
    authorizePublish: (client, packet, acknowledge): void => this.store(client, packet, acknowledge),
    authorizeSubscribe: (_client, _subscription, done): void => done(null, null),
  });

  constructor(
    @Inject(ServiceRuntime) private readonly runtime: ServiceRuntime,
    @Inject(Intake) private readonly intake: Intake,
  ) {}

  async start(): Promise<void> {
    const { host, port, tls } = this.runtime.settings.mqtt;
    const welcome = (socket: Socket): void => this.welcome(socket);
    await this.broker.listen();
    this.server = tls
      ? createTlsServer({ ...tls, noDelay: true, handshakeTimeout: CONNECT_TIMEOUT_MS }, welcome)
      : createServer({ noDelay: true }, welcome);
    await once(this.server.listen({ host, port, backlog: ACCEPT_BACKLOG }), 'listening');
    this.server.on('error', (error) => log.error({ err: error }, 'An MQTT connection could not be accepted'));

    this.runtime.bus.onAnnouncement<Changes>(CHANGES_SUBJECT, ({ tags }) => {
      if (tags.includes('Device')) this.tokenCheck.wake();
    });
    this.tokenCheck.start();
  }

  async stop(): Promise<void> {
    this.server?.close();
    await this.tokenCheck.stop();
    await new Promise<void>((resolve) => this.broker.close(resolve));
  }

  private welcome(socket: Socket): void {
    const stream = new ThrottledSocket(socket.setKeepAlive(true, 60_000));
    const client = this.broker.handle(stream);
    stream.once('close', () => this.senders.delete(client));
    stream.once('oversized', (bytes: number) => {
      this.reportOversized(client, bytes).catch(() => client.close());
    });
  }

  private async authenticate(client: Client, token: string): Promise<boolean> {
    const [sender] = await sendersWith(this.runtime.database.manager, [digestOf(this.runtime.keys, token)]);
    if (!sender || client.closed) return false;
    // A connection evicts another with its client id, which only the same device's may do.
    client.id = `${sender.id} ${client.id}`;
    this.senders.set(client, sender);
    return true;
  }

  private store(client: Client | null, packet: PublishPacket, acknowledge: (error?: Error) => void): void {
    const from = client && this.senders.get(client);
    if (!from) return acknowledge(refusal(NOT_AUTHORISED));

    const { topic, payload } = packet;
    const bytes = payload.length;
    const release = (client.conn as ThrottledSocket).hold(bytes);
    this.intake.accept({ from, topic, payload: utf8.decode(payload as Buffer), bytes }, () => {
      release();
      if (bytes > MAX_MESSAGE_BYTES) setImmediate(() => client.close());
      else acknowledge();
    });
  }

  /** It waits in line like a message, so those before it are acknowledged before the connection ends. */
  private async reportOversized(client: Client, bytes: number): Promise<void> {
    await nextTurn();
    if (client.connecting) await once(client, 'connected');
    const from = this.senders.get(client);
    if (from) await new Promise<void>((stored) => this.intake.accept({ from, topic: '', payload: '', bytes }, stored));
    await nextTurn();
    client.close();
  }

  /** Each replica reads the tokens from PostgreSQL. The announcement of a change only hastens that. */
  private async dropRevoked(): Promise<boolean> {
    const connected = [...this.senders];
    if (connected.length === 0) return false;

    const digests = connected.map(([, { tokenDigest }]) => tokenDigest);
    const working = await sendersWith(this.runtime.database.manager, digests);
    const byDigest = new Map(working.map((sender) => [sender.tokenDigest, sender]));
    for (const [client, sender] of connected) {
      const current = byDigest.get(sender.tokenDigest);
      if (current?.id === sender.id) sender.ownVessel = current.ownVessel;
      else client.close();
    }
    return false;
  }
}
