import { Flex, Text } from '@chakra-ui/react';
import { type Hazard, pages, type RiskAssessment, riskAssessments } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Day,
  DialogButton,
  Facts,
  linkTo,
  Loaded,
  numbered,
  Page,
  Panel,
  RowsTable,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../../../shared/records/record-history';
import { RelatedLink, RiskScore, safetyLists } from '../../../../shared/safety/safety-parts';
import { EditRiskForm } from './risk-form';
import { RiskMatrix } from './risk-matrix';
import { RiskState } from './risks-page';

const columns: Column<Hazard & { id: string }>[] = [
  {
    header: 'Hazard',
    cell: ({ id, hazard, controls }) => (
      <>
        {Number(id) + 1}. {hazard}
        <Text color="fg.muted" whiteSpace="pre-line">
          {controls}
        </Text>
      </>
    ),
  },
  { header: 'Before', from: 'sm', cell: ({ likelihood, severity }) => <RiskScore risk={likelihood * severity} /> },
  {
    header: 'After',
    cell: ({ likelihoodAfter, severityAfter }) => <RiskScore risk={likelihoodAfter * severityAfter} />,
  },
];

function Actions({ risk }: { risk: RiskAssessment }): ReactElement {
  const { id, number, actions } = risk;
  return (
    <>
      {actions.includes('retire') && (
        <VerbButton
          variant="ghost"
          operation={riskAssessments.retire}
          record={risk}
          label="Retire"
          done={`${number} is retired`}
          confirm={{ title: `Retire ${number}?`, consequence: "It is kept, and can't be used again." }}
        />
      )}
      <DialogButton
        label="Edit"
        title={number}
        size="sm"
        wide
        offered={actions.includes('edit')}
        draftName={`risk.edit.${id}`}
      >
        {(close) => <EditRiskForm risk={risk} onDone={close} />}
      </DialogButton>
      {actions.includes('review') && (
        <VerbButton
          operation={riskAssessments.review}
          record={risk}
          label="It still holds"
          done={`${number} is reviewed`}
        />
      )}
      {actions.includes('reject') && (
        <VerbButton
          operation={riskAssessments.reject}
          record={risk}
          label="Reject"
          done={`${number} is sent back`}
          confirm={{
            title: `Reject ${number}?`,
            consequence: 'The work waits until it is assessed again and approved.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('approve') && (
        <VerbButton
          variant="solid"
          operation={riskAssessments.approve}
          record={risk}
          label="Approve"
          done={`${number} is approved`}
        />
      )}
    </>
  );
}

function Body({ risk }: { risk: RiskAssessment }): ReactElement {
  const { id, status, reason, hazards, subject, inLibrary } = risk;
  return (
    <WithAside aside={<RecordHistory id={id} />}>
      {status === 'awaiting-approval' && (
        <Callout status="warning" title="It waits for approval ashore">
          The work may not begin until someone ashore accepts the risk that remains.
        </Callout>
      )}
      {status === 'rejected' && (
        <Callout status="error" title="Why it was rejected">
          {reason}
        </Callout>
      )}
      <Panel>
        <Facts
          facts={{
            For: subject ? <RelatedLink to={subject} /> : inLibrary && 'The library',
            Vessel: linkTo(pages.vessel, risk.vesselId, risk.vesselName),
            'Assessed by': risk.assessedBy.name,
            'Approved by': risk.approvedBy?.name,
            'Reviewed on': <Day date={risk.reviewedOn} />,
            'Review by': <Day date={risk.reviewDueOn} />,
          }}
        />
      </Panel>
      <Panel flush title="Hazards and controls">
        <RowsTable label="Hazards and controls" rows={numbered(hazards)} columns={columns} />
      </Panel>
      <Panel>
        <Flex gap="8" wrap="wrap">
          <RiskMatrix
            title="Before controls"
            scores={hazards.map(({ likelihood, severity }) => [likelihood, severity])}
          />
          <RiskMatrix
            title="After controls"
            scores={hazards.map(({ likelihoodAfter, severityAfter }) => [likelihoodAfter, severityAfter])}
          />
        </Flex>
      </Panel>
    </WithAside>
  );
}

export function RiskPage(): ReactElement {
  const query = useRead(riskAssessments.get, { id: useRecordId() });
  const risk = query.currentData;
  return (
    <Page
      title={risk?.number ?? 'Risk assessment'}
      summary={risk?.title}
      back={{ to: safetyLists.risks, label: 'Risk assessments' }}
      status={risk && <RiskState risk={risk} />}
      actions={risk && <Actions risk={risk} />}
    >
      <Loaded query={query}>{(loaded) => <Body risk={loaded} />}</Loaded>
    </Page>
  );
}
