import { parentPort, workerData } from 'node:worker_threads';
import { JobRunner, log, messageOf, requestLog, type Running, startService } from '@fairlead/service-kit';
import { telemetry } from '@fairlead/telemetry';
import { register } from 'prom-client';
import type { Answer, Question, ThreadSetting } from './thread-messages';

const { runtime, logLevel, requestLogLevel } = workerData as ThreadSetting;
log.level = logLevel;
requestLog.level = requestLogLevel;

const jobs = new JobRunner(runtime.databaseUrl);
let running: Running | undefined;

const duties: Record<Question['about'], () => Promise<unknown>> = {
  async start() {
    running = await startService(telemetry, runtime, { jobs });
    jobs.start();
  },
  isReady: async () => (await running?.isReady()) ?? false,
  metrics: () => register.getMetricsAsJSON(),
  async stop() {
    await jobs.stop();
    await running?.stop();
  },
};

parentPort?.on('message', ({ about, answerOn }: Question) => {
  const send = (answer: Answer): void => answerOn.postMessage(answer);
  duties[about]().then(
    (result) => send({ result }),
    (error: unknown) => send({ failure: messageOf(error) }),
  );
});
