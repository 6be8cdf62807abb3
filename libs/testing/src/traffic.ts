import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { connectionOptions } from '@fairlead/service-kit';
import { connect as connectToNats } from 'nats';
import type { Servers } from './servers';
import { migratedServers } from './worker-postgres';

/** Reads one connection's messages to PostgreSQL, and tells the text of each statement that it runs. */
function readStatements(from: Socket, onStatement: (text: string) => void): void {
  const prepared = new Map<string, string>();
  let unread = Buffer.alloc(0);
  // The first message has no letter for its type.
  let lengthAt = 0;
  from.on('data', (piece) => {
    unread = Buffer.concat([unread, piece]);
    while (unread.length >= lengthAt + 4 && unread.length >= lengthAt + unread.readInt32BE(lengthAt)) {
      const end = lengthAt + unread.readInt32BE(lengthAt);
      const type = unread.toString('latin1', 0, lengthAt);
      const [first = '', second = ''] = unread.toString('utf8', lengthAt + 4, end).split('\0', 2);
      if (type === 'Q') onStatement(first);
      if (type === 'P') prepared.set(first, second);
      if (type === 'B') onStatement(prepared.get(second) ?? '');
      [unread, lengthAt] = [unread.subarray(end), 1];
    }
  });
}

/** Notes what the product says to PostgreSQL, from a relay on loopback, and which requests it makes over NATS. */
export class Traffic {
  private statements: string[] = [];
  private subjects: string[] = [];
  private flush?: () => Promise<void>;

  /** For `Company.open({ servers })`. */
  readonly servers = async (folder: string): Promise<Servers> => {
    const { postgres, nats } = await migratedServers(folder);
    const url = new URL(postgres.url);
    const address = { host: url.hostname, port: Number(url.port), noDelay: true };
    const relay = createServer({ noDelay: true }, (client) => {
      const server = connect(address);
      readStatements(client, (text) => this.statements.push(text));
      client.on('error', () => server.destroy()).pipe(server);
      server.on('error', () => client.destroy()).pipe(client);
    });
    await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
    url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;

    const listener = await connectToNats(connectionOptions(nats.url));
    listener.subscribe('>', { callback: (_error, { reply, subject }) => reply && this.subjects.push(subject) });
    this.flush = (): Promise<void> => listener.flush();
    return {
      postgres: { ...postgres, url: url.href },
      nats: { ...nats, stop: () => listener.close().then(() => nats.stop()) },
    };
  };

  async during(job: () => Promise<unknown>): Promise<{ statements: string[]; subjects: string[] }> {
    await this.flush?.();
    [this.statements, this.subjects] = [[], []];
    await job();
    await this.flush?.();
    return { statements: [...this.statements], subjects: [...this.subjects] };
  }
}
