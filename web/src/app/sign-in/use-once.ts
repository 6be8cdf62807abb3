import type { ProblemDocument } from '@fairlead/contracts';
import { asProblem } from '@fairlead/web-kit';
import { useEffect, useRef, useState } from 'react';

/** Spends something that works once as the page opens, even where React runs an effect twice. */
export function useOnce<Result>(spend: () => Promise<Result>): { result?: Result; problem?: ProblemDocument } {
  const [outcome, setOutcome] = useState({});
  const hasStarted = useRef(false);

  useEffect(() => {
    if (hasStarted.current) return;
    hasStarted.current = true;
    spend().then(
      (result) => setOutcome({ result }),
      (error: unknown) => setOutcome({ problem: asProblem(error) }),
    );
  });
  return outcome;
}
