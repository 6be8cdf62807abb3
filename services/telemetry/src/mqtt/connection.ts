import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { MAX_MESSAGE_BYTES } from '@fairlead/contracts';
import type { IConnectPacket, IPublishPacket, ISubscribePacket, Packet } from 'mqtt-packet';
import type { Sender } from '../devices/tokens';
import type { Message } from '../ingest/message-batcher';
import { MAX_PACKET_BYTES, MAX_PENDING_MESSAGES, PacketStream } from './packet-stream';
import { answerTo, maySubscribe } from './thingsboard-requests';

export const CONNECT_TIMEOUT_MS = 30_000;

/** MQTT 5's reason codes. Earlier versions hang up without one. */
export const reasons = {
  malformed: 0x81,
  protocolError: 0x82,
  notAuthorised: 0x87,
  shuttingDown: 0x8b,
  keepAliveTimeout: 0x8d,
  takenOver: 0x8e,
  topicAliasInvalid: 0x94,
  tooLarge: 0x95,
} as const;

const refusals = {
  unavailable: { returnCode: 3, reasonCode: 0x88 },
  unknownToken: { returnCode: 5, reasonCode: reasons.notAuthorised },
  unknownMethod: { returnCode: 5, reasonCode: 0x8c },
};

const utf8 = new TextDecoder();

/** What a connection needs of its endpoint. */
export interface Endpoint {
  authenticate(token: string): Promise<Sender | undefined>;
  admit(connection: Connection, sender: Sender, clientId: string): void;
  store(message: Message, onStored: () => void): void;
}

/** One device's side of MQTT 3.1, 3.1.1 or 5. No session outlasts it, and nothing is routed. */
export class Connection {
  private readonly stream: PacketStream;
  private state: 'new' | 'authenticating' | 'open' | 'closed' = 'new';
  private sender!: Sender;
  /** Some clients publish without waiting to hear that they are connected. */
  private readonly early: (() => void)[] = [];
  /** Messages at QoS 2 that the device has not yet released, and whether each is stored. */
  private readonly unreleased = new Map<number, boolean>();
  private isSubscribed = false;
  private silence: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly host: Endpoint,
  ) {
    this.stream = new PacketStream(socket)
      .on('packet', (packet) => this.inTurn(() => this.handle(packet)))
      .on('oversized', (bytes) => this.inTurn(() => this.refuseOversized(bytes)))
      .on('malformed', () => this.inTurn(() => this.close(reasons.malformed)));
    this.allowSilence(CONNECT_TIMEOUT_MS);
    socket.on('data', () => this.state === 'open' && this.silence?.refresh());
    socket.once('close', () => this.allowSilence(0));
  }

  close(reasonCode?: number): void {
    if (this.state === 'closed') return;
    if (this.state === 'open' && reasonCode && this.stream.protocolVersion === 5) {
      this.stream.send({ cmd: 'disconnect', reasonCode });
    }
    this.state = 'closed';
    this.stream.end();
  }

  private inTurn(step: () => void): void {
    if (this.state === 'authenticating') this.early.push(step);
    else if (this.state !== 'closed') step();
  }

  private handle(packet: Packet): void {
    if (this.state === 'new') return packet.cmd === 'connect' ? this.connect(packet) : this.close();

    const { cmd, messageId = 0 } = packet;
    if (packet.cmd === 'publish') this.publish(packet);
    else if (packet.cmd === 'subscribe') this.subscribe(packet);
    else if (packet.cmd === 'unsubscribe') {
      this.stream.send({ cmd: 'unsuback', messageId, granted: packet.unsubscriptions.map(() => 0) });
    } else if (cmd === 'pubrel') {
      this.unreleased.delete(messageId);
      this.stream.send({ cmd: 'pubcomp', messageId, reasonCode: 0 });
    } else if (cmd === 'pingreq') this.stream.send({ cmd: 'pingresp' });
    else this.close(cmd === 'disconnect' ? undefined : reasons.protocolError);
  }

  private connect(packet: IConnectPacket): void {
    const { protocolVersion = 4, username = '', properties } = packet;
    this.stream.protocolVersion = protocolVersion;
    if (properties?.authenticationMethod) return this.refuse('unknownMethod');

    this.state = 'authenticating';
    const resume = this.stream.pause();
    void this.host
      .authenticate(username)
      .finally(resume)
      .then(
        (sender) => (sender ? this.open(packet, sender) : this.refuse('unknownToken')),
        () => this.refuse('unavailable'),
      );
  }

  private open(packet: IConnectPacket, sender: Sender): void {
    if (this.state === 'closed') return;
    this.sender = sender;
    this.state = 'open';
    const clientId = packet.clientId || randomUUID();
    this.stream.send({
      cmd: 'connack',
      sessionPresent: false,
      returnCode: 0,
      reasonCode: 0,
      properties: {
        sessionExpiryInterval: 0,
        receiveMaximum: MAX_PENDING_MESSAGES,
        maximumPacketSize: MAX_PACKET_BYTES,
        ...(packet.clientId ? {} : { assignedClientIdentifier: clientId }),
      },
    });
    // What a device sent just before it hung up is still stored.
    if (!this.socket.closed) {
      this.allowSilence((packet.keepalive ?? 0) * 1500);
      this.host.admit(this, sender, clientId);
    }
    this.early.splice(0).forEach((step) => this.inTurn(step));
  }

  private refuse(why: keyof typeof refusals): void {
    this.stream.send({ cmd: 'connack', sessionPresent: false, ...refusals[why] });
    this.close();
  }

  private publish({ topic, qos, dup, messageId = 0, properties, ...packet }: IPublishPacket): void {
    if (properties?.topicAlias !== undefined) return this.close(reasons.topicAliasInvalid);
    if (qos > 0 && messageId === 0) return this.close(reasons.protocolError);
    const acknowledge = (): void =>
      this.stream.send({ cmd: qos === 1 ? 'puback' : 'pubrec', messageId, reasonCode: 0 });
    if (qos === 2 && dup && this.unreleased.has(messageId)) {
      if (this.unreleased.get(messageId)) acknowledge();
      return;
    }

    const raw = packet.payload as Buffer;
    const [payload, release] = [utf8.decode(raw), this.stream.hold(raw.length)];
    if (qos === 2) this.unreleased.set(messageId, false);
    this.host.store({ from: this.sender, topic, payload, raw, bytes: raw.length }, () => {
      release();
      if (raw.length > MAX_MESSAGE_BYTES) return this.close(reasons.tooLarge);
      if (qos === 2) this.unreleased.set(messageId, true);
      if (qos > 0) acknowledge();

      const answer = this.isSubscribed && answerTo(topic, payload);
      if (answer) this.stream.send({ cmd: 'publish', qos: 0, dup: false, retain: false, ...answer });
    });
  }

  private subscribe({ messageId, subscriptions }: ISubscribePacket): void {
    if (!messageId || subscriptions.length === 0) return this.close(reasons.protocolError);
    const refused = this.stream.protocolVersion === 5 ? reasons.notAuthorised : 0x80;
    const granted = subscriptions.map(({ topic }) => (maySubscribe(topic) ? 0 : refused));
    this.isSubscribed ||= granted.includes(0);
    this.stream.send({ cmd: 'suback', messageId, granted });
  }

  /** It waits in line like a message, so those before it are acknowledged before the connection ends. */
  private refuseOversized(bytes: number): void {
    if (this.state === 'new') return this.close();
    this.host.store({ from: this.sender, topic: '', payload: '', bytes }, () => this.close(reasons.tooLarge));
  }

  /** With 0, for ever. A device is not blamed for the time in which we keep it waiting. */
  private allowSilence(milliseconds: number): void {
    clearTimeout(this.silence);
    const check = (): void => {
      if (this.stream.isHolding) this.silence?.refresh();
      else this.close(reasons.keepAliveTimeout);
    };
    this.silence = milliseconds > 0 ? setTimeout(check, milliseconds).unref() : undefined;
  }
}
