import { Stack } from '@chakra-ui/react';
import { inWords, type Permit, type PermitCheck, permits } from '@fairlead/contracts';
import { CONFIRMATION } from '@fairlead/rules';
import { Form, FormButtons, isSame, Muted, notify, Panel, useOperationForm } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { AnswerButtons, answerLabel, ChecklistLine } from '../../../shared/safety/answer-buttons';

type Answer = PermitCheck['answer'];

function ChecklistForm({ permit }: { permit: Permit }): ReactElement {
  const { id, checklist } = permit;
  const form = useOperationForm({
    operation: permits.check,
    record: permit,
    edits: true,
    live: true,
    draftName: `permit-checklist.${id}`,
    values: { checklist },
    rows: {
      checklist: {
        key: ({ text }) => text,
        name: ({ text }) => text,
        whole: ({ answer }) => (answer ? answerLabel(answer) : ''),
        fixed: true,
      },
    },
    fromFirstRelease: ({ answers }: { answers: Answer[] }) => ({
      checklist: checklist.flatMap(({ text }, at) => (answers[at] ? { text, answer: answers[at] } : [])),
    }),
    toInput: (values) => ({ answers: values.checklist.map(({ answer }) => answer) }),
    onDone: () => notify('Checklist saved'),
  });
  const checks = useWatch({ control: form.fields.control, name: 'checklist' }) as PermitCheck[];
  const mark = (at: number, check: PermitCheck): void => form.fields.setValue('checklist', checks.with(at, check));
  return (
    <Form form={form}>
      <div>
        {checks.map(({ text, answer }, at) => (
          <ChecklistLine
            key={at}
            text={text}
            answer={
              <AnswerButtons
                question={CONFIRMATION}
                value={answer}
                onChange={(given) => mark(at, { text, answer: (given || null) as Answer })}
              />
            }
          />
        ))}
      </div>
      {!isSame(checks, checklist) && (
        <Stack gap="4" px="4" pb="4">
          <FormButtons submit="Save the checklist" />
        </Stack>
      )}
    </Form>
  );
}

export function ChecklistPanel({ permit }: { permit: Permit }): ReactElement {
  const { checklist, actions } = permit;
  const answered = checklist.filter(({ answer }) => answer).length;
  return (
    <Panel flush title="Checklist" action={<Muted>{`${answered} of ${checklist.length} checked`}</Muted>}>
      {actions.includes('check') ? (
        <ChecklistForm key={permit.id} permit={permit} />
      ) : (
        checklist.map(({ text, answer }, at) => (
          <ChecklistLine key={at} text={text} answer={answer ? inWords(answer) : <Muted>Open</Muted>} />
        ))
      )}
    </Panel>
  );
}
