import { Button, Flex, HStack, Span, Stack } from '@chakra-ui/react';
import { inWords, type Permit, type PermitCheck, permits } from '@fairlead/contracts';
import { Form, FormButtons, Muted, notify, Panel, useOperationForm } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

type Answer = PermitCheck['answer'];

const ANSWERS = { yes: 'Yes', 'not-applicable': 'N/A' } as const;

function Line({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <Flex role="group" aria-label={text} justify="space-between" align="center" gap="4">
      <Span>{text}</Span>
      <HStack gap="1" flexShrink="0">
        {children}
      </HStack>
    </Flex>
  );
}

function ChecklistForm({ permit: { id, checklist } }: { permit: Permit }): ReactElement {
  const saved = checklist.map(({ answer }) => answer);
  const form = useOperationForm({
    operation: permits.check,
    draftName: `permit-checklist.${id}`,
    values: { id, answers: saved },
    onDone: () => notify('Checklist saved'),
  });
  const answers = useWatch({ control: form.fields.control, name: 'answers' }) as Answer[];
  return (
    <Form form={form}>
      <Stack gap="2">
        {checklist.map(({ text }, at) => (
          <Line key={at} text={text}>
            {Object.entries(ANSWERS).map(([answer, label]) => (
              <Button
                key={answer}
                variant={answers[at] === answer ? 'solid' : 'outline'}
                aria-pressed={answers[at] === answer}
                onClick={() =>
                  form.fields.setValue('answers', answers.with(at, answers[at] === answer ? null : (answer as Answer)))
                }
              >
                {label}
              </Button>
            ))}
          </Line>
        ))}
      </Stack>
      {answers.join() !== saved.join() && <FormButtons submit="Save the checklist" />}
    </Form>
  );
}

export function ChecklistPanel({ permit }: { permit: Permit }): ReactElement {
  const { checklist, actions } = permit;
  const answered = checklist.filter(({ answer }) => answer).length;
  return (
    <Panel title="Checklist" action={<Muted>{`${answered} of ${checklist.length} checked`}</Muted>}>
      {actions.includes('check') ? (
        <ChecklistForm key={checklist.map(({ answer }) => answer).join()} permit={permit} />
      ) : (
        <Stack gap="2">
          {checklist.map(({ text, answer }, at) => (
            <Line key={at} text={text}>
              {answer ? inWords(answer) : <Muted>Open</Muted>}
            </Line>
          ))}
        </Stack>
      )}
    </Panel>
  );
}
