import { Text } from '@chakra-ui/react';
import { type FilledForm, filledForms, pages } from '@fairlead/contracts';
import { type AskedQuestion, answerInWords, askedOf, failuresOf, isFailure } from '@fairlead/rules';
import {
  Callout,
  Facts,
  FileButton,
  Form,
  type FormCommand,
  linkTo,
  Loaded,
  Moment,
  Muted,
  NoRows,
  notify,
  Page,
  Panel,
  Status,
  useOperationForm,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Photos } from '../../../../shared/records/photos';
import { RecordHistory } from '../../../../shared/records/record-history';
import { TodayRow } from '../../../../shared/routing/today-rows';
import { ChecklistLine } from '../../../../shared/safety/answer-buttons';
import { FilledStatus, RelatedLink, safetyLists } from '../../../../shared/safety/safety-parts';
import { FindingsPanel } from '../findings/findings-panel';
import { FillingFields, type FillingValues, Sections, useFiller } from './filling';
import { MissingPhotos } from './missing-photos';
import { consequenceOf } from './question-field';
import { Signature } from '../../../../shared/signature-pad';

function Draft({ filled }: { filled: FilledForm }): ReactElement {
  const filler = useFiller(filled.questions, filled.answers);
  const sending = (finished: boolean): FormCommand<typeof filledForms.update, FillingValues> => ({
    operation: filledForms.update,
    toInput: filler.toInput(finished),
    async onDone(saved) {
      await filler.sendPhotos(saved);
      notify(`${saved.formName} is ${finished ? 'finished' : 'saved'}`);
    },
  });
  const form = useOperationForm({
    ...sending(true),
    alternative: { ...sending(false), label: 'Save progress' },
    record: filled,
    live: true,
    draftName: `filling.${filled.id}`,
    rows: filler.rows,
    values: filler.values,
  });
  return (
    <Form form={form}>
      <FillingFields filler={filler} whenEmpty={filled.reason ? 'As it was, when empty.' : 'Now, when empty.'} />
    </Form>
  );
}

function AnswerLine({ asked: { question, answer } }: { asked: AskedQuestion }): ReactElement {
  const words = answerInWords(question, answer);
  const hasFailed = isFailure(question, answer);
  const isLong = question.type === 'text' || question.type === 'signature';
  return (
    <ChecklistLine
      text={question.text}
      answer={
        !words ? (
          <Muted>No answer</Muted>
        ) : hasFailed ? (
          <Status tone="bad">{`${words}: failed`}</Status>
        ) : (
          !isLong && words
        )
      }
    >
      {question.type === 'signature' && answer.value?.startsWith('M') && (
        <Signature path={answer.value} label={words} />
      )}
      {isLong && words && <Text whiteSpace="pre-line">{words}</Text>}
      {hasFailed && <Muted>{[answer.note, consequenceOf(question)].filter(Boolean).join(' — ')}</Muted>}
    </ChecklistLine>
  );
}

function Actions({ filled }: { filled: FilledForm }): ReactElement {
  const { id, number, actions } = filled;
  return (
    <>
      <FileButton operation={filledForms.printout} input={{ id }} fileName={`${number}.pdf`}>
        Print
      </FileButton>
      {actions.includes('withdraw') && (
        <VerbButton
          variant="ghost"
          operation={filledForms.withdraw}
          record={filled}
          label="Withdraw"
          done={`${number} is withdrawn`}
          confirm={{
            title: `Withdraw ${number}?`,
            consequence: 'It no longer counts as done. The findings and defects that it raised stand.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {actions.includes('reopen') && (
        <VerbButton
          operation={filledForms.reopen}
          record={filled}
          label="Correct"
          done={`${number} is a draft again`}
          confirm={{
            title: `Correct ${number}?`,
            consequence: 'It is a draft until you finish it again. Its history keeps the answers that it has now.',
            reasonLabel: 'Reason',
          }}
        />
      )}
    </>
  );
}

function Body({ filled }: { filled: FilledForm }): ReactElement {
  const { id, status, reason, subject, questions, answers, defects } = filled;
  const raisesFindings = failuresOf(questions, answers).some(({ question }) => question.finding);
  return (
    <WithAside aside={<RecordHistory id={id} />}>
      {reason && status !== 'finished' && (
        <Callout status="info" title={`Why it was ${status === 'draft' ? 'reopened' : status}`}>
          {reason}
        </Callout>
      )}
      <MissingPhotos filled={filled} />
      <Panel>
        <Facts
          facts={{
            Vessel: linkTo(pages.vessel, filled.vesselId, filled.vesselName),
            For: subject && <RelatedLink to={subject} />,
            About: filled.crewName,
            When: <Moment at={filled.at} />,
            By: filled.filledBy.name,
            Version: filled.formVersion,
          }}
        />
      </Panel>
      {raisesFindings && (
        <FindingsPanel
          filters={{ originId: subject?.type === 'safety-audit' ? subject.id : id }}
          none="This device keeps none of them."
        />
      )}
      {defects.length > 0 && (
        <Panel flush title="Defects">
          {defects.map(({ key, title, workOrderId, workOrderNumber }) =>
            workOrderId ? (
              <TodayRow key={key} title={title} detail={workOrderNumber} to={pages.workOrder(workOrderId)} />
            ) : (
              <NoRows key={key}>{title}. Its work order is being raised.</NoRows>
            ),
          )}
        </Panel>
      )}
      {filled.actions.includes('edit') ? (
        <Draft key={id} filled={filled} />
      ) : (
        <Sections asked={askedOf(questions, answers)}>{(asked) => <AnswerLine asked={asked} />}</Sections>
      )}
      <Photos recordId={id} />
    </WithAside>
  );
}

export function FilledFormPage(): ReactElement {
  const query = useRead(filledForms.get, { id: useRecordId() });
  const filled = query.currentData;
  return (
    <Page
      title={filled?.formName ?? 'Filled form'}
      summary={filled?.number}
      back={{ to: safetyLists.filledForms, label: 'Checklists' }}
      status={filled && <FilledStatus filled={filled} />}
      actions={filled && <Actions filled={filled} />}
    >
      <Loaded query={query}>{(loaded) => <Body filled={loaded} />}</Loaded>
    </Page>
  );
}
