import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { eventually } from './waiting';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  event: { type: string; record: { id: string }; data: Record<string, unknown> };
}

/** A real server on loopback that takes webhooks. It keeps no process alive. */
export class Receiver {
  readonly received: Received[] = [];
  connections = 0;
  /** A status, or what to do in place of answering with one. */
  answer: number | ((response: ServerResponse, received: Received) => unknown) = 204;

  private readonly server = createServer((request, response) => {
    void text(request).then((body) => {
      const event = JSON.parse(body) as Received['event'];
      const received = { path: request.url ?? '', headers: request.headers, body, event };
      this.received.push(received);
      if (typeof this.answer === 'number') response.writeHead(this.answer).end();
      else this.answer(response, received);
    });
  }).on('connection', () => (this.connections += 1));

  static async start(): Promise<Receiver> {
    const receiver = new Receiver();
    await once(receiver.server.unref().listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/hook`;
  }

  /** Waits for its nth request, counting from 1. */
  awaited(number = 1): Promise<Received> {
    return eventually(() => {
      const received = this.received[number - 1];
      if (!received) throw new Error(`The receiver has had ${this.received.length} of ${number} requests.`);
      return received;
    });
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
