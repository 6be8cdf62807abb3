import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

const PACKET_BYTES = 1400;

type Way = 'up' | 'down';

export interface LinkQuality {
  /** Each way, shared by all connections. */
  bitsPerSecond?: number;
  /** There and back. A new connection waits that long once more. */
  roundTripMs?: number;
  /** Asked for each piece of a request or an answer. If it says so, the connection breaks in its place. */
  loses?: () => boolean;
}

/** A relay on loopback between a device and the product. It is beneath the browser, so a service worker meets it too. */
export class ShipLink {
  quality: LinkQuality = {};
  readonly bytes = { up: 0, down: 0 };
  readonly losses = { up: 0, down: 0 };

  private isCut = false;
  private readonly sockets = new Set<Socket>();
  private readonly freeAtMs = { up: 0, down: 0 };
  private readonly server = createServer({ noDelay: true }, (socket) => this.accept(socket));

  private constructor(private readonly port: number) {}

  static async to(productUrl: string): Promise<ShipLink> {
    const link = new ShipLink(Number(new URL(productUrl).port));
    await once(link.server.listen(0, '127.0.0.1'), 'listening');
    return link;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  cut(): void {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }

  restore(quality: LinkQuality = {}): void {
    this.isCut = false;
    this.quality = quality;
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private accept(aboard: Socket): void {
    if (this.isCut) {
      aboard.destroy();
      return;
    }
    const ashore = connect({ port: this.port, host: '127.0.0.1', noDelay: true });
    for (const socket of [aboard, ashore]) {
      this.sockets.add(socket);
      socket.on('close', () => this.sockets.delete(socket)).on('error', () => undefined);
    }
    const carrying = [this.carry(aboard, ashore, 'up'), this.carry(ashore, aboard, 'down')];
    Promise.all(carrying).catch(() => [aboard.destroy(), ashore.destroy()]);
  }

  private async carry(from: Socket, to: Socket, way: Way): Promise<void> {
    let arrived: Promise<unknown> = Promise.resolve();
    if (way === 'up' && this.quality.roundTripMs) await delay(this.quality.roundTripMs);
    for await (const piece of from as AsyncIterable<Buffer>) {
      const { bitsPerSecond, roundTripMs = 0, loses } = this.quality;
      if (loses?.()) {
        this.losses[way] += 1;
        throw new Error('The link lost it.');
      }
      const size = bitsPerSecond ? PACKET_BYTES : piece.length;
      for (let at = 0; at < piece.length && !to.destroyed; at += size) {
        const packet = piece.subarray(at, at + size);
        if (bitsPerSecond) await this.takeTurn(way, (packet.length * 8000) / bitsPerSecond);
        this.bytes[way] += packet.length;
        arrived = Promise.all([arrived, roundTripMs && delay(roundTripMs / 2)]).then(() => to.write(packet));
      }
    }
    await arrived;
    to.end();
  }

  private takeTurn(way: Way, takesMs: number): Promise<void> {
    this.freeAtMs[way] = Math.max(this.freeAtMs[way], performance.now()) + takesMs;
    return delay(this.freeAtMs[way] - performance.now());
  }
}
