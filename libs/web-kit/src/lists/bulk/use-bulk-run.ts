import { useEffect, useState } from 'react';
import { deviceCopy } from '../../api/device';
import { askServer } from '../../api/operations';
import type { ApiRequest, Outcome } from '../../api/request';
import { invalidate } from '../../api/store';
import { BulkRun, type RunState } from './bulk-run';
import type { BulkAction } from './bulk-work';
import type { SelectedRow } from './use-selection';

/** A link that has gone silent must not hold the dialog for ever. */
const PATIENCE_MS = 30_000;

/** Past the cache, so that the page reads its list again once and not after each record. */
function send(asked: ApiRequest): Promise<Outcome<unknown>> {
  const request = { ...asked, timeoutMs: PATIENCE_MS };
  return deviceCopy()?.carry(request, askServer) ?? askServer(request);
}

interface Running {
  /** Unset until it is started. */
  state?: RunState;
  start: (rows: readonly SelectedRow[], input: Record<string, unknown>) => void;
  goOn: () => void;
  stop: () => void;
}

export function useBulkRun(action: BulkAction): Running {
  const [run, setRun] = useState<BulkRun>();
  const [state, setState] = useState<RunState>();

  // Nobody would see the result of what is sent after the page was left.
  useEffect(() => () => run?.stop(), [run]);
  const isRunning = state?.isRunning;
  useEffect(() => {
    if (!isRunning) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isRunning]);

  async function go(going: BulkRun | undefined): Promise<void> {
    await going?.go();
    invalidate(action.steps.flatMap(({ operation }) => operation.touches ?? []));
  }

  return {
    state,
    start(rows, input) {
      const started = new BulkRun(action, rows, input, send, setState);
      setRun(started);
      void go(started);
    },
    goOn: () => void go(run),
    stop: () => run?.stop(),
  };
}
