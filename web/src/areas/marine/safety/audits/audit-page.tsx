import { filledForms, inWords, pages, type SafetyAudit, safetyAudits } from '@fairlead/contracts';
import {
  Callout,
  Day,
  DialogButton,
  Facts,
  FileButton,
  linkTo,
  Loaded,
  Page,
  Panel,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
  withFilters,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { RecordHistory } from '../../../../shared/records/record-history';
import { TodayRow } from '../../../../shared/routing/today-rows';
import { FilledStatus, safetyLists, SafetyStatus } from '../../../../shared/safety/safety-parts';
import { NewFindingButton } from '../findings/finding-parts';
import { FindingsPanel } from '../findings/findings-panel';
import { CompleteAuditForm, EditAuditForm } from './audit-forms';

function Actions({ audit }: { audit: SafetyAudit }): ReactElement {
  const { id, number, actions } = audit;
  return (
    <>
      <FileButton operation={safetyAudits.printout} input={{ id }} fileName={`${number}.pdf`}>
        Report
      </FileButton>
      {actions.includes('cancel') && (
        <VerbButton
          variant="ghost"
          operation={safetyAudits.cancel}
          record={audit}
          label="Cancel audit"
          done={`${number} is cancelled`}
          confirm={{
            title: `Cancel ${number}?`,
            consequence: 'Any findings that it has raised stand.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('reopen') && (
        <VerbButton
          operation={safetyAudits.reopen}
          record={audit}
          label="Reopen"
          done={`${number} is open again`}
          confirm={{
            title: `Reopen ${number}?`,
            consequence: "It doesn't count as done until it is completed again.",
            reasonLabel: 'Reason',
          }}
        />
      )}
      <DialogButton label="Edit" title={number} size="sm" wide offered={actions.includes('edit')}>
        {(close) => <EditAuditForm audit={audit} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Complete audit"
        title={`Complete ${number}`}
        size="sm"
        variant="solid"
        offered={actions.includes('complete')}
        draftName={`audit.complete.${id}`}
      >
        {(close) => <CompleteAuditForm audit={audit} onDone={close} />}
      </DialogButton>
    </>
  );
}

function AuditForms({ audit: { id, formId, formName, actions } }: { audit: SafetyAudit }): ReactNode {
  const filled = useRead(filledForms.list, { subjectId: id }).currentData?.items.filter(
    ({ status }) => status !== 'withdrawn',
  );
  const isToBegin = actions.includes('complete') && filled && !filled.some((each) => !formId || each.formId === formId);
  if (!isToBegin && !filled?.length) return null;
  return (
    <Panel flush title="Form">
      {filled.map((each) => (
        <TodayRow
          key={each.id}
          id={each.id}
          title={each.formName}
          detail={each.number}
          status={<FilledStatus filled={each} />}
          to={pages.filledForm(each.id)}
        />
      ))}
      {isToBegin && (
        <TodayRow
          title={formName ? `Begin: ${formName}` : 'Choose a form to carry it out from'}
          to={withFilters(pages.filledForm('new'), { auditId: id, formId })}
        />
      )}
    </Panel>
  );
}

function Body({ audit }: { audit: SafetyAudit }): ReactElement {
  const { id, kind, status, reason, doneOn } = audit;
  return (
    <WithAside aside={<RecordHistory id={id} />}>
      {reason && (
        <Callout status="info" title={`Why it was ${status === 'cancelled' ? status : 'reopened'}`}>
          {reason}
        </Callout>
      )}
      <Panel>
        <Facts
          notes={{ Summary: audit.summary }}
          facts={{
            Vessel: linkTo(pages.vessel, audit.vesselId, audit.vesselName) ?? 'The office',
            'Planned for': <Day date={audit.plannedOn} />,
            'Done on': doneOn && <Day date={doneOn} />,
            Auditor: audit.auditor,
            'Completed by': audit.completedBy?.name,
          }}
        />
      </Panel>
      <AuditForms audit={audit} />
      <FindingsPanel
        filters={{ originId: id }}
        none="None is raised."
        action={
          status !== 'cancelled' && (
            <NewFindingButton size="xs" variant="outline" given={{ auditId: id, source: kind }} />
          )
        }
      />
    </WithAside>
  );
}

export function AuditPage(): ReactElement {
  const query = useRead(safetyAudits.get, { id: useRecordId() });
  const audit = query.currentData;
  return (
    <Page
      title={audit?.number ?? 'Audit'}
      summary={audit && inWords(audit.kind)}
      back={{ to: safetyLists.audits, label: 'Audits and inspections' }}
      status={audit && <SafetyStatus status={audit.status} />}
      actions={audit && <Actions audit={audit} />}
    >
      <Loaded query={query}>{(loaded) => <Body audit={loaded} />}</Loaded>
    </Page>
  );
}
