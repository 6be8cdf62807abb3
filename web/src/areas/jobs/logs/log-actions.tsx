import { type JobLog, jobLogs, pages } from '@fairlead/contracts';
import { FileButton, LinkButton, VerbButton } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTelemetryCheck } from './telemetry-check';

const DESPITE_TELEMETRY = {
  title: 'Approve it though her telemetry contradicts it?',
  consequence: 'It can then be billed. The audit trail marks your approval as an override.',
};

export function LogActions({ log }: { log: JobLog }): ReactElement {
  const navigate = useNavigate();
  const can = (verb: string): boolean => log.actions.includes(verb);
  const isContradicted = useTelemetryCheck(log).currentData?.state === 'contradicted';
  return (
    <>
      <FileButton operation={jobLogs.pdf} input={{ id: log.id }} fileName={`${log.assetCode} ${log.date}.pdf`}>
        Print
      </FileButton>
      {can('remove') && (
        <VerbButton
          operation={jobLogs.remove}
          record={log}
          variant="ghost"
          label="Delete"
          done="The draft is deleted"
          confirm={{ title: 'Delete this draft?', consequence: 'Its day will have no log.' }}
          onDone={() => void navigate(pages.jobLogs)}
        />
      )}
      {can('withdraw') && !can('reopen') && (
        <VerbButton operation={jobLogs.withdraw} record={log} label="Withdraw" done="It is a draft again" />
      )}
      {can('reopen') && (
        <VerbButton
          operation={jobLogs.reopen}
          record={log}
          label={log.status === 'submitted' ? 'Send back' : 'Reopen'}
          done="It is a draft again"
          confirm={{
            title: 'Make this log a draft again?',
            consequence: 'Whoever submitted it is told, and it must be approved before it is billed.',
            reasonLabel: 'What to put right',
          }}
        />
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.jobLog(log.id)}/edit`}>
          Edit
        </LinkButton>
      )}
      {can('submit') && (
        <VerbButton
          operation={jobLogs.submit}
          record={log}
          variant="solid"
          label="Submit log"
          done="The log is submitted"
        />
      )}
      {can('approve') && (
        <VerbButton
          operation={jobLogs.approve}
          record={log}
          variant="solid"
          label="Approve"
          done="The log is approved"
          confirm={isContradicted ? DESPITE_TELEMETRY : undefined}
        />
      )}
    </>
  );
}
