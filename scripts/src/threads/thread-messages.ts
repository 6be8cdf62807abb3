import type { MessagePort } from 'node:worker_threads';
import type { RuntimeSettings } from '@fairlead/service-kit';

export interface ThreadSetting {
  runtime: RuntimeSettings;
  logLevel: string;
  requestLogLevel: string;
}

export interface Question {
  about: 'start' | 'isReady' | 'metrics' | 'stop';
  answerOn: MessagePort;
}

export type Answer = { result: unknown } | { failure: string };
