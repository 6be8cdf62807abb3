import { Box } from '@chakra-ui/react';
import { type Contradiction, inWords, type JobLog, logChecks } from '@fairlead/contracts';
import { Callout, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { formatMinutes } from './log-parts';

function contradictionInWords({ from, to, activity, found, minutes, knots }: Contradiction): string {
  const seen = found === 'moving' ? `made up to ${knots.toLocaleString()} knots` : 'lay still';
  return `${inWords(activity)} from ${from} to ${to}, but she ${seen} for ${formatMinutes(minutes)} of it.`;
}

/** Telemetry may arrive after the log, so it is asked whenever a log that is still to be approved is opened. */
export function useTelemetryCheck({ id, status }: JobLog): ReturnType<typeof useRead<typeof logChecks.check>> {
  return useRead(logChecks.check, status === 'draft' || status === 'submitted' ? { id } : undefined);
}

export function TelemetryCheck({ log }: { log: JobLog }): ReactNode {
  const { currentData, problem } = useTelemetryCheck(log);
  if (problem && log.actions.includes('approve')) {
    return <Callout status="info">It could not be checked against her telemetry just now.</Callout>;
  }
  if (currentData?.state !== 'contradicted') return null;
  return (
    <Callout status="warning" title="Her telemetry contradicts this log">
      {currentData.contradictions.map((contradiction) => (
        <Box key={contradiction.from}>{contradictionInWords(contradiction)}</Box>
      ))}
    </Callout>
  );
}
