import { AsyncLocalStorage } from 'node:async_hooks';
import { serviceOf } from '@fairlead/contracts';
import { Problem, tooLarge, unavailable } from '@fairlead/rules';
import { connect, ErrorCode, Events, headers, type Msg, type NatsConnection, type Subscription } from 'nats';
import { codeOf, toProblem } from '../problems/failures';
import { log } from '../runtime/log';
import { connectionOptions, toConnectionError } from './connecting';
import type { Reply, Request } from './messages';

/** A request as it travels. It may ask for the output alone. */
type Envelope = Request & { bareOutput?: boolean };

/** Set while a transaction is open. Waiting for another service there would hold locks for as long as it is slow. */
export const inTransaction = new AsyncLocalStorage<true>();

const USUAL_DEADLINE_MS = 5000;
/** The header of a reply whose body is the output alone, and not a `Reply`. */
const BARE_OUTPUT = 'Fairlead-Bare-Output';

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the subject decides the type
function outputOf<Out>(message: Msg): Out {
  const reply = message.json<Reply<Out>>();
  if ('problem' in reply) throw Problem.from(reply.problem);
  return reply.output;
}

function respondBare(message: Msg, output: unknown): void {
  const marked = headers();
  marked.set(BARE_OUTPUT, 'true');
  message.respond(JSON.stringify(output), { headers: marked });
}

/** Requests, replies and announcements over NATS. */
export class Bus {
  private connected = true;
  private readonly reconnectHandlers: (() => void)[] = [];
  private readonly served: Subscription[] = [];
  private readonly answering = new Set<Promise<void>>();

  private constructor(private readonly connection: NatsConnection) {
    void this.watchConnection();
  }

  static async connect(natsUrl: string, name: string): Promise<Bus> {
    const connection = await connect({
      ...connectionOptions(natsUrl),
      name,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 250,
      ignoreAuthErrorAbort: true,
      pingInterval: 5000,
      noAsyncTraces: true,
    }).catch((error: unknown) => {
      throw toConnectionError(error);
    });
    return new Bus(connection);
  }

  get isConnected(): boolean {
    return this.connected;
  }

  async request<Out>(subject: string, request: Request, deadlineMs = USUAL_DEADLINE_MS): Promise<Out> {
    return outputOf<Out>(await this.exchange(subject, request, deadlineMs));
  }

  /** For one who only passes the output on, and has no need to parse it and write it out again. */
  async requestAsJson(subject: string, request: Request, deadlineMs: number): Promise<Uint8Array | string> {
    const message = await this.exchange(subject, { bareOutput: true, ...request }, deadlineMs);
    return message.headers?.has(BARE_OUTPUT) ? message.data : JSON.stringify(outputOf(message));
  }

  /** Each request goes to one of the replicas that serve its subject. */
  serve(subject: string, answer: (request: Request) => Promise<unknown>): void {
    const subscription = this.connection.subscribe(subject, {
      queue: 'replicas',
      callback: (error, message) => {
        if (error) return;
        const answering = this.reply(message, answer)
          .catch((failure: unknown) => log.error({ err: failure, subject }, 'A request could not be answered'))
          .finally(() => this.answering.delete(answering));
        this.answering.add(answering);
      },
    });
    this.served.push(subscription);
  }

  announce(subject: string, announcement: object): void {
    this.connection.publish(subject, JSON.stringify(announcement));
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the subject decides the type
  onAnnouncement<Announcement>(subject: string, handle: (announcement: Announcement) => void): void {
    this.connection.subscribe(subject, {
      callback: (error, message) => {
        if (!error) handle(message.json());
      },
    });
  }

  onReconnect(handle: () => void): void {
    this.reconnectHandlers.push(handle);
  }

  /** Resolves once the server knows of every subscription made so far. */
  flush(): Promise<void> {
    return this.connection.flush();
  }

  /** Takes no more requests, and answers those that it has. */
  async drain(): Promise<void> {
    if (this.connected) await Promise.allSettled(this.served.map((subscription) => subscription.drain()));
    await Promise.all(this.answering);
  }

  async close(): Promise<void> {
    if (this.connected) await Promise.allSettled([this.flush()]);
    await this.connection.close();
  }

  private exchange(subject: string, request: Envelope, deadlineMs: number): Promise<Msg> {
    if (inTransaction.getStore()) {
      throw new Error(`${subject} was asked inside a transaction. Ask in the preparing step.`);
    }
    const away = (): Problem =>
      unavailable('service-away', `The ${serviceOf({ subject })} service is not answering. Try again shortly.`);
    if (!this.connected) throw away();

    return this.connection
      .request(subject, JSON.stringify(request), { timeout: deadlineMs })
      .catch((error: unknown) => {
        if (codeOf(error) !== (ErrorCode.MaxPayloadExceeded as string)) throw away();
        throw tooLarge('too-large', 'The request is too large. Send less at a time.');
      });
  }

  private async reply(message: Msg, answer: (request: Request) => Promise<unknown>): Promise<void> {
    const { bareOutput, ...request } = message.json<Envelope>();
    const respond = (reply: Reply): boolean => message.respond(JSON.stringify(reply));
    try {
      const output = await answer(request);
      if (bareOutput) respondBare(message, output);
      else respond({ output });
    } catch (error) {
      const problem =
        codeOf(error) === (ErrorCode.MaxPayloadExceeded as string)
          ? tooLarge('too-large', 'The answer is too large. Ask for fewer rows at a time.')
          : toProblem(error, request.requestId);
      respond({ problem: problem.toDocument() });
    }
  }

  private async watchConnection(): Promise<void> {
    for await (const { type } of this.connection.status()) {
      if (type === Events.Disconnect) {
        this.connected = false;
        log.warn('Lost the connection to NATS');
      } else if (type === Events.Reconnect) {
        this.connected = true;
        log.info('Connected to NATS again');
        this.reconnectHandlers.forEach((handle) => handle());
      }
    }
  }
}
