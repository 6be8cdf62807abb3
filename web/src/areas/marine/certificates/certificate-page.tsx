import { Flex, Stack, Text } from '@chakra-ui/react';
import { inWords, pages, type ShipCertificate, shipCertificates, type SurveyWindow } from '@fairlead/contracts';
import {
  Callout,
  type Column,
  Day,
  DialogButton,
  Facts,
  formatDay,
  Loaded,
  Muted,
  NewButton,
  numbered,
  Page,
  Panel,
  RecordLink,
  RowsTable,
  SheetButton,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Expires, ValidityBadge } from '../../../shared/marine/validity-badge';
import { RecordHistory } from '../../../shared/records/record-history';
import { EditForm, RemoveSurveyForm, RenewalForm, SurveyForm } from './certificate-forms';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth'];

const windowColumns: Column<SurveyWindow>[] = [
  {
    header: 'Survey',
    cell: ({ kind, anniversary }) => (kind === 'annual' ? `${ORDINALS[anniversary - 1] ?? ''} annual` : 'Intermediate'),
  },
  { header: 'Opens', from: 'sm', cell: ({ opensOn }) => <Day date={opensOn} /> },
  { header: 'Closes', cell: ({ closesOn }) => <Day date={closesOn} /> },
  { header: 'Held on', from: 'md', cell: ({ surveyedOn }) => surveyedOn && <Day date={surveyedOn} /> },
  { header: 'Status', cell: ({ state }) => <ValidityBadge status={state} /> },
];

function Actions({ certificate }: { certificate: ShipCertificate }): ReactElement {
  const { title, status, actions } = certificate;
  const isRunningOut = status === 'expiring' || status === 'expired';
  return (
    <>
      {actions.includes('withdraw') && (
        <VerbButton
          operation={shipCertificates.withdraw}
          record={certificate}
          variant="ghost"
          label="Withdraw"
          done={`${title} withdrawn`}
          confirm={{
            title: `Withdraw ${title}?`,
            consequence:
              'It no longer counts, and nor does the one before it. ' +
              'She is without it until it is replaced, or until someone else agrees that she no longer needs it.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('edit') && (
        <SheetButton label="Edit" title={title}>
          {(close) => <EditForm certificate={certificate} onDone={close} />}
        </SheetButton>
      )}
      <DialogButton
        label="Renew"
        title={`Renew ${title}`}
        wide
        size="sm"
        variant={isRunningOut ? 'solid' : 'outline'}
        offered={actions.includes('renew')}
      >
        {(close) => <RenewalForm certificate={certificate} onDone={close} />}
      </DialogButton>
      <DialogButton
        label="Record a survey"
        title="Record a survey"
        size="sm"
        variant={isRunningOut ? 'outline' : 'solid'}
        offered={actions.includes('record-survey')}
      >
        {(close) => <SurveyForm certificate={certificate} onDone={close} />}
      </DialogButton>
    </>
  );
}

function Surveys({ certificate }: { certificate: ShipCertificate }): ReactElement {
  const { surveys, actions } = certificate;
  return (
    <Panel title="Surveys held">
      <Stack as="ul" gap="1.5">
        {surveys.map(({ id, kind, date, surveyor, counts, remark }) => (
          <Flex as="li" key={id} justify="space-between" align="start" gap="2">
            <div>
              {inWords(kind)}, <Day date={date} /> <Muted>{surveyor}</Muted>
              <Text fontSize="xs" color={counts ? 'fg.muted' : 'fg.error'}>
                {remark}
              </Text>
            </div>
            <DialogButton
              variant="ghost"
              label="Remove"
              title={`Remove the survey of ${formatDay(date)}?`}
              offered={actions.includes('remove-survey')}
            >
              {(close) => <RemoveSurveyForm certificate={certificate} surveyId={id} onDone={close} />}
            </DialogButton>
          </Flex>
        ))}
      </Stack>
      {surveys.length === 0 && <Muted>None is recorded.</Muted>}
    </Panel>
  );
}

function Withdrawal({ certificate }: { certificate: ShipCertificate }): ReactElement {
  const { vesselId, typeId, title, reason, withdrawnBy, stillNeeded, actions } = certificate;
  const dropping = { title: `Does she no longer need ${title}?`, consequence: 'She may then sail without it.' };
  return (
    <Callout
      status={stillNeeded ? 'warning' : 'info'}
      title={withdrawnBy ? `${withdrawnBy.name} withdrew it` : 'It is withdrawn'}
    >
      <Stack gap="2" align="start">
        <span>{reason}</span>
        {stillNeeded && (
          <span>She is without it until it is replaced, or someone else agrees that she no longer needs it.</span>
        )}
        {stillNeeded && (
          <Flex gap="2" wrap="wrap" colorPalette="sea">
            <NewButton needs="ship-certificate.write" to={pages.newShipCertificate(vesselId, typeId)}>
              Add its replacement
            </NewButton>
            {actions.includes('drop') && (
              <VerbButton
                operation={shipCertificates.drop}
                record={certificate}
                label="No longer needed"
                done={`She no longer needs ${title}`}
                confirm={dropping}
              />
            )}
          </Flex>
        )}
      </Stack>
    </Callout>
  );
}

function Body({ certificate }: { certificate: ShipCertificate }): ReactElement {
  const { id, vesselId, vesselName, number, authority, issuedOn, renewedById, windows, note } = certificate;
  const rows = numbered(windows);
  return (
    <WithAside aside={rows.length > 0 && <Surveys certificate={certificate} />} last={<RecordHistory id={id} />}>
      {certificate.status === 'withdrawn' && <Withdrawal certificate={certificate} />}
      <Panel>
        <Facts
          note={note}
          facts={{
            Vessel: <RecordLink to={pages.vessel(vesselId)}>{vesselName}</RecordLink>,
            Number: number,
            'Issued by': authority,
            'Issued on': <Day date={issuedOn} />,
            Expires: <Expires {...certificate} />,
            'Renewed by': renewedById && <RecordLink to={pages.shipCertificate(renewedById)}>Its successor</RecordLink>,
          }}
        />
      </Panel>
      {rows.length > 0 && (
        <Panel flush title="Survey windows">
          <RowsTable label="Survey windows" rows={rows} columns={windowColumns} />
        </Panel>
      )}
    </WithAside>
  );
}

/** Is it valid, and when is its next survey? */
export function ShipCertificatePage(): ReactElement {
  const query = useRead(shipCertificates.get, { id: useRecordId() });
  const certificate = query.currentData;
  return (
    <Page
      title={certificate?.title ?? 'Ship certificate'}
      back={certificate && { to: pages.vessel(certificate.vesselId), label: certificate.vesselName }}
      status={certificate && <ValidityBadge status={certificate.status} />}
      actions={certificate && <Actions certificate={certificate} />}
    >
      <Loaded query={query}>{(loaded) => <Body certificate={loaded} />}</Loaded>
    </Page>
  );
}
