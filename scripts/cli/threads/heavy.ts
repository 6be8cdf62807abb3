import { getPriority, setPriority } from 'node:os';
import { ReadableStream } from 'node:stream/web';
import { parentPort, workerData } from 'node:worker_threads';
import type { ServiceName } from '@fairlead/contracts';
import { Bus, clock, exportList, log, openForHeavyWork, requestLog, toProblem } from '@fairlead/service-kit';
import { LRUCache } from 'lru-cache';
import { services } from '../services';
import type { HeavyPiece, HeavyQuestion, ThreadSetting } from './thread-messages';

const { runtime, logLevel, requestLogLevel } = workerData as ThreadSetting;
log.level = logLevel;
requestLog.level = requestLogLevel;

// Pages get the processor first. Elsewhere than on Linux, this would slow the whole process.
if (process.platform === 'linux') setPriority(Math.max(5, getPriority()));

/** Opens each thing once, unless that fails. */
function onFirstUse<Name extends string, Opened extends object>(
  open: (name: Name) => Promise<Opened>,
): (name: Name) => Promise<Opened> {
  const opened = new LRUCache<Name, Opened>({ max: 20, fetchMethod: open });
  return (name) => opened.forceFetch(name);
}

const serviceNamed = onFirstUse((name: ServiceName) => openForHeavyWork(services[name], runtime));
const busNamed = onFirstUse((name) => Bus.connect(runtime.natsUrl, name));

async function outputOf(piece: HeavyPiece): Promise<unknown> {
  if ('listExport' in piece) return ReadableStream.from(exportList(await busNamed('exports'), piece.listExport));
  return (await serviceNamed(piece.service)).answer(piece.subject, piece.request);
}

parentPort?.on('message', ({ piece, answerOn, clockAheadMs }: HeavyQuestion) => {
  clock.setAhead(clockAheadMs);
  const { requestId } = 'listExport' in piece ? piece.listExport.request : piece.request;
  outputOf(piece)
    .then((output) => answerOn.postMessage({ output }, output instanceof ReadableStream ? [output] : []))
    .catch((error: unknown) => answerOn.postMessage({ problem: toProblem(error, requestId).toDocument() }));
});
