import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { ServiceName } from '@fairlead/contracts';
import {
  clock,
  type HeavyThread,
  type ListExport,
  log,
  Problem,
  type Reply,
  type Request,
  requestLog,
  type RuntimeSettings,
  unavailable,
} from '@fairlead/service-kit';
import type { HeavyPiece, HeavyQuestion, ThreadSetting } from './thread-messages';

const IDLE_MS = 60_000;
/** Past this the thread ends, and the rest of the process goes on. */
const MOST_MEGABYTES = 1024;

/** Starts when there is heavy work, and ends after a minute without any, which gives its memory back. */
export class OnDemandThread implements HeavyThread {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  /** How to fail each piece of work that is under way. */
  private readonly underWay = new Set<(problem: Problem) => void>();

  constructor(private readonly runtime: RuntimeSettings) {}

  answer(service: ServiceName, subject: string, request: Request): Promise<unknown> {
    return this.ask({ service, subject, request });
  }

  async exportList(listExport: ListExport): Promise<Readable> {
    const file = Readable.fromWeb(await this.ask<ReadableStream>({ listExport }));
    return file.once(
      'close',
      this.follow((problem) => file.destroy(problem)),
    );
  }

  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    clearTimeout(this.idleTimer);
    await worker?.terminate();
  }

  private async ask<Out>(piece: HeavyPiece): Promise<Out> {
    const { port1: answers, port2: answerOn } = new MessageChannel();
    const question: HeavyQuestion = { piece, answerOn, clockAheadMs: clock.aheadMs() };
    let end = (): void => undefined;
    const reply = await new Promise<Reply<Out>>((resolve, reject) => {
      end = this.follow(reject);
      answers.once('message', resolve);
      (this.worker ??= this.start()).postMessage(question, [answerOn]);
    }).finally(() => {
      end();
      answers.close();
    });
    if ('problem' in reply) throw Problem.from(reply.problem);
    return reply.output;
  }

  /** Returns what to call when the work has ended. */
  private follow(fail: (problem: Problem) => void): () => void {
    clearTimeout(this.idleTimer);
    this.underWay.add(fail);
    return () => {
      this.underWay.delete(fail);
      if (this.underWay.size === 0) this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
    };
  }

  private start(): Worker {
    const workerData: ThreadSetting = { runtime: this.runtime, logLevel: log.level, requestLogLevel: requestLog.level };
    const resourceLimits = { maxOldGenerationSizeMb: MOST_MEGABYTES };
    return new Worker(join(__dirname, 'heavy.js'), { workerData, resourceLimits }).on('error', (error) => {
      log.error({ err: error }, 'The thread for heavy work ended');
      this.worker = undefined;
      for (const fail of this.underWay) fail(unavailable('interrupted', 'This was interrupted. Try again shortly.'));
    });
  }
}
