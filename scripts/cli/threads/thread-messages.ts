import type { MessagePort } from 'node:worker_threads';
import type { ServiceName } from '@fairlead/contracts';
import type { ListExport, Request, RuntimeSettings } from '@fairlead/service-kit';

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

export type HeavyPiece = { service: ServiceName; subject: string; request: Request } | { listExport: ListExport };

export interface HeavyQuestion {
  piece: HeavyPiece;
  answerOn: MessagePort;
  clockAheadMs: number;
}
