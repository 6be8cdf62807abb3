import { inWords, pages, type SafetyReport, safetyReports } from '@fairlead/contracts';
import {
  Callout,
  DialogButton,
  Facts,
  formatDay,
  linkTo,
  Loaded,
  Moment,
  Muted,
  Page,
  Panel,
  useMay,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Photos } from '../../../../shared/records/photos';
import { safetyLists } from '../../../../shared/safety/safety-parts';
import { NewFindingButton } from '../findings/finding-parts';
import { FindingsPanel } from '../findings/findings-panel';
import { PhotoChooser, sendReportPhotos } from '../photo-chooser';
import { EditReportForm, InvestigationForm, LessonForm } from './report-form';
import { ReportState } from './report-parts';
import { Timeline } from '../../../../shared/records/timeline';

function Actions({ report }: { report: SafetyReport }): ReactElement {
  const { id, number, actions } = report;
  return (
    <>
      {actions.includes('withdraw') && (
        <VerbButton
          variant="ghost"
          operation={safetyReports.withdraw}
          record={report}
          label="Withdraw"
          done={`${number} is withdrawn`}
          confirm={{
            title: `Withdraw ${number}?`,
            consequence: 'It is kept, and no longer counts in the figures.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('reopen') && (
        <VerbButton
          operation={safetyReports.reopen}
          record={report}
          label="Reopen"
          done={`${number} is open again`}
          confirm={{ title: `Reopen ${number}?`, consequence: 'It can then be corrected.', reasonLabel: 'Reason' }}
        />
      )}
      <DialogButton
        label="Edit"
        title={number}
        size="sm"
        wide
        offered={actions.includes('edit')}
        draftName={`safety-report.edit.${id}`}
      >
        {(close) => <EditReportForm report={report} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Send a lesson"
        title="Send a lesson to the fleet"
        size="sm"
        offered={actions.includes('send-lesson')}
      >
        {(close) => <LessonForm report={report} onDone={close} />}
      </DialogButton>
      {actions.includes('close') && (
        <VerbButton
          variant="solid"
          operation={safetyReports.close}
          record={report}
          label="Close report"
          done={`${number} is closed`}
        />
      )}
    </>
  );
}

function Investigation({ report }: { report: SafetyReport }): ReactElement {
  const { id, number, immediateCause, rootCause, lesson, lessonSentOn, actions } = report;
  return (
    <Panel
      title="Investigation"
      action={
        <DialogButton
          label="Write it up"
          title={`Investigation of ${number}`}
          offered={actions.includes('edit')}
          draftName={`safety-report.causes.${id}`}
        >
          {(close) => <InvestigationForm report={report} onDone={close} />}
        </DialogButton>
      }
    >
      {(immediateCause ?? rootCause ?? lesson) ? (
        <Facts
          facts={{}}
          notes={{
            'Immediate cause': immediateCause,
            'Root cause': rootCause,
            Lesson: lesson,
            'Sent to the fleet': lessonSentOn && formatDay(lessonSentOn),
          }}
        />
      ) : (
        <Muted>No cause is written down yet.</Muted>
      )}
    </Panel>
  );
}

function Body({ report }: { report: SafetyReport }): ReactElement {
  const { id, status, kind, reason, restricted, injuryOutcome, anonymous } = report;
  const may = useMay();
  const seesAll = kind !== 'injury' || may('injury.read');
  return (
    <WithAside aside={seesAll && <Timeline key={id} id={id} />}>
      {restricted && <Callout status="info">The details of an injury are only for those who may see them.</Callout>}
      {reason && (
        <Callout status="info" title={`Why it was ${status === 'withdrawn' ? 'withdrawn' : 'reopened'}`}>
          {reason}
        </Callout>
      )}
      <Panel>
        <Facts
          notes={{ 'More about it': report.description }}
          facts={{
            Vessel: linkTo(pages.vessel, report.vesselId, report.vesselName),
            Kind: inWords(kind),
            When: <Moment at={report.at} />,
            Where: report.location,
            'Filed by': anonymous ? 'Anonymous' : report.reportedBy?.name,
            'Who was hurt': report.injuredName,
            'How bad': injuryOutcome && inWords(injuryOutcome),
            'Days lost': report.daysLost?.toString(),
          }}
        />
      </Panel>
      {seesAll && <Photos recordId={id} />}
      {!restricted && status === 'open' && may('safety-report.file') && (
        <PhotoChooser photos={[]} onChange={(photos) => void sendReportPhotos(id, photos)} />
      )}
      {!restricted && <Investigation report={report} />}
      <FindingsPanel
        title="Actions"
        filters={{ originId: id }}
        none="None is raised. An action has an owner and a due date, and someone else verifies it."
        action={
          !restricted &&
          status !== 'withdrawn' && (
            <NewFindingButton size="xs" variant="outline" given={{ reportId: id, source: 'report' }}>
              New action
            </NewFindingButton>
          )
        }
      />
    </WithAside>
  );
}

/** What happened, why, and what is done about it? */
export function SafetyReportPage(): ReactElement {
  const query = useRead(safetyReports.get, { id: useRecordId() });
  const report = query.currentData;
  return (
    <Page
      title={report?.number ?? 'Safety report'}
      summary={report?.title}
      back={{ to: safetyLists.reports, label: 'Safety reports' }}
      status={report && <ReportState report={report} />}
      actions={report && <Actions report={report} />}
    >
      <Loaded query={query}>{(loaded) => <Body report={loaded} />}</Loaded>
    </Page>
  );
}
