import { Button, Flex, Stack } from '@chakra-ui/react';
import { inWords, pages, type ShipCertificate, shipCertificates, type SurveyWindow } from '@fairlead/contracts';
import {
  type Column,
  Day,
  DialogButton,
  Facts,
  formatDay,
  Loaded,
  Muted,
  notifyOfProblem,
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
  write,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../records/record-history';
import { Expires, Standing } from '../standing';
import { EditForm, RenewalForm, SurveyForm } from './certificate-forms';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth'];

const windowColumns: Column<SurveyWindow>[] = [
  {
    header: 'Survey',
    cell: ({ kind, anniversary }) =>
      kind === 'annual' ? `${ORDINALS[anniversary - 1] ?? ''} annual` : `Intermediate, in window ${anniversary}`,
  },
  { header: 'Opens', from: 'sm', cell: ({ opensOn }) => <Day date={opensOn} /> },
  { header: 'Closes', cell: ({ closesOn }) => <Day date={closesOn} /> },
  { header: 'Held on', from: 'md', cell: ({ surveyedOn }) => surveyedOn && <Day date={surveyedOn} /> },
  { header: 'Status', cell: ({ state }) => <Standing status={state} /> },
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
            consequence: 'It no longer counts for her, and she is no longer asked to renew it.',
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

function Surveys({ certificate: { id, version, surveys, actions } }: { certificate: ShipCertificate }): ReactElement {
  const remove = (surveyId: string): void =>
    void write(shipCertificates.removeSurvey, { id, version, surveyId }).catch(notifyOfProblem);
  return (
    <Panel title="Surveys held">
      <Stack gap="1.5">
        {surveys.map(({ id: surveyId, kind, date, surveyor }) => (
          <Flex key={surveyId} justify="space-between" align="center" gap="2">
            <span>
              {inWords(kind)}, <Day date={date} /> <Muted>{surveyor}</Muted>
            </span>
            {actions.includes('remove-survey') && (
              <Button
                size="xs"
                variant="ghost"
                aria-label={`Remove the survey of ${formatDay(date)}`}
                onClick={() => remove(surveyId)}
              >
                Remove
              </Button>
            )}
          </Flex>
        ))}
        {surveys.length === 0 && <Muted>None is recorded.</Muted>}
      </Stack>
    </Panel>
  );
}

function Body({ certificate }: { certificate: ShipCertificate }): ReactElement {
  const { id, vesselId, vesselName, number, authority, issuedOn, renewedById, windows, note } = certificate;
  const rows = numbered(windows);
  return (
    <WithAside aside={rows.length > 0 && <Surveys certificate={certificate} />} last={<RecordHistory id={id} />}>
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
      status={certificate && <Standing status={certificate.status} />}
      actions={certificate && <Actions certificate={certificate} />}
    >
      <Loaded query={query}>{(loaded) => <Body certificate={loaded} />}</Loaded>
    </Page>
  );
}
