import { importHistory, type ImportRun, type ServiceName } from '@fairlead/contracts';
import { type Reading, useRead } from '@fairlead/web-kit';
import { useState } from 'react';

const POLL_MS = 2000;
export const RUNS_OF_AN_AREA = 100;

export interface History {
  /** The latest first. */
  runs: ImportRun[];
  isCutShort: boolean;
  isLoading: boolean;
  /** Those of the services that did not answer. */
  failed: Reading<unknown>[];
}

/** No event tells of a running import's progress, so its service is asked again until it has ended. */
function useRuns(service: ServiceName): Reading<{ items: ImportRun[] }> {
  const [wasRunning, setWasRunning] = useState(false);
  const reading = useRead(
    importHistory(service).list,
    { limit: RUNS_OF_AN_AREA },
    { pollingInterval: wasRunning ? POLL_MS : 0 },
  );
  const isRunning = reading.data?.items.some(({ status }) => status === 'running') ?? false;
  if (isRunning !== wasRunning) setWasRunning(isRunning);
  return reading;
}

export function useHistory(): History {
  const readings = [
    useRuns('identity'),
    useRuns('purchasing'),
    useRuns('inventory'),
    useRuns('assets'),
    useRuns('billing'),
    useRuns('marine'),
    useRuns('telemetry'),
  ];
  return {
    runs: readings.flatMap(({ data }) => data?.items ?? []).sort((a, b) => b.startedAt.localeCompare(a.startedAt)),
    isCutShort: readings.some(({ data }) => data?.items.length === RUNS_OF_AN_AREA),
    isLoading: readings.some(({ data, problem }) => !data && !problem),
    failed: readings.filter(({ problem }) => problem),
  };
}
