import { Button, Flex, HStack, Span, Stack } from '@chakra-ui/react';
import { inWords, type Permit, type PermitCheck, permits } from '@fairlead/contracts';
import { Form, FormButtons, isSame, Muted, notify, Panel, useOperationForm } from '@fairlead/web-kit';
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
        whole: ({ answer }) => (answer ? ANSWERS[answer] : ''),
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
      <Stack gap="2">
        {checks.map(({ text, answer: given }, at) => (
          <Line key={at} text={text}>
            {Object.entries(ANSWERS).map(([answer, label]) => (
              <Button
                key={answer}
                variant={given === answer ? 'solid' : 'outline'}
                aria-pressed={given === answer}
                onClick={() => mark(at, { text, answer: given === answer ? null : (answer as Answer) })}
              >
                {label}
              </Button>
            ))}
          </Line>
        ))}
      </Stack>
      {!isSame(checks, checklist) && <FormButtons submit="Save the checklist" />}
    </Form>
  );
}

export function ChecklistPanel({ permit }: { permit: Permit }): ReactElement {
  const { checklist, actions } = permit;
  const answered = checklist.filter(({ answer }) => answer).length;
  return (
    <Panel title="Checklist" action={<Muted>{`${answered} of ${checklist.length} checked`}</Muted>}>
      {actions.includes('check') ? (
        <ChecklistForm key={permit.id} permit={permit} />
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
