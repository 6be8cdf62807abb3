import { once } from 'node:events';
import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { SetUpError } from '@fairlead/servers';
import { log, requestLog, type Running, type RuntimeSettings } from '@fairlead/service-kit';
import type { Metrics } from '../serve-metrics';
import type { Answer, Question, ThreadSetting } from './thread-messages';

/** Telemetry on a thread of its own. It talks to the rest over NATS, as it would from another machine. */
export class TelemetryThread implements Running {
  private readonly worker: Worker;

  /** The thread loads its code at once, while the other services start. */
  constructor(runtime: RuntimeSettings) {
    const workerData: ThreadSetting = { runtime, logLevel: log.level, requestLogLevel: requestLog.level };
    this.worker = new Worker(join(__dirname, 'thread.js'), { workerData });
  }

  async start(): Promise<this> {
    await this.ask('start');
    return this;
  }

  isReady(): Promise<boolean> {
    return this.ask('isReady');
  }

  metrics(): Promise<Metrics> {
    return this.ask('metrics');
  }

  async stop(): Promise<void> {
    await this.ask('stop');
    await this.worker.terminate();
  }

  private async ask<Result>(about: Question['about']): Promise<Result> {
    const { port1: answers, port2: answerOn } = new MessageChannel();
    this.worker.postMessage({ about, answerOn } satisfies Question, [answerOn]);
    const [answer] = (await once(answers, 'message')) as [Answer];
    answers.close();
    if ('failure' in answer) throw new SetUpError(answer.failure);
    return answer.result as Result;
  }
}
