import { importHistory, importKinds, type ImportRun, type ServiceName } from '@fairlead/contracts';
import { type QueryResult, useRead } from '@fairlead/web-kit';
import { useState } from 'react';

const POLL_MS = 2000;
export const RUNS_OF_AN_AREA = 100;

export interface History {
  /** The latest first. */
  runs: ImportRun[];
  isTruncated: boolean;
  isLoading: boolean;
  /** Those of the services that did not answer. */
  failed: QueryResult<unknown>[];
}

/** No event tells of a running import's progress, so its service is asked again until it has ended. */
function useRuns(service: ServiceName): QueryResult<{ items: ImportRun[] }> | [] {
  const [wasRunning, setWasRunning] = useState(false);
  const hasImports = importKinds.some(({ upload }) => upload.subject.startsWith(`${service}.`));
  const reading = useRead(importHistory(service).list, hasImports ? { limit: RUNS_OF_AN_AREA } : undefined, {
    pollingInterval: wasRunning ? POLL_MS : 0,
  });
  const isRunning = reading.data?.items.some(({ status, undo }) => status === 'running' || undo === 'running') ?? false;
  if (isRunning !== wasRunning) setWasRunning(isRunning);
  return hasImports ? reading : [];
}

export function useHistory(): History {
  const readings = Object.values({
    identity: useRuns('identity'),
    purchasing: useRuns('purchasing'),
    inventory: useRuns('inventory'),
    assets: useRuns('assets'),
    billing: useRuns('billing'),
    marine: useRuns('marine'),
    telemetry: useRuns('telemetry'),
    records: useRuns('records'),
  } satisfies Record<ServiceName, unknown>).flat();
  return {
    runs: readings.flatMap(({ data }) => data?.items ?? []).sort((a, b) => b.startedAt.localeCompare(a.startedAt)),
    isTruncated: readings.some(({ data }) => data?.items.length === RUNS_OF_AN_AREA),
    isLoading: readings.some(({ data, problem }) => !data && !problem),
    failed: readings.filter(({ problem }) => problem),
  };
}
