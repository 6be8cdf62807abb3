import { Box, Button, HStack, IconButton, Span, Stack } from '@chakra-ui/react';
import { Grade, type QuestionType } from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  NoteField,
  type Option,
  optionsOf,
  SelectField,
  TextField,
  TickField,
  TickListField,
  wordOptions,
} from '@fairlead/web-kit';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useFieldArray, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { answerLabel } from '../../../../shared/safety/answer-buttons';
import { canFail, newQuestion, ownAnswersOf, type TypedQuestion } from './typed-questions';

const TYPES: Record<QuestionType, string> = {
  'yes-no': 'Yes or no',
  choice: 'One of some choices',
  number: 'A number',
  text: 'Text',
  photo: 'Photos',
  signature: 'A signature',
  section: 'A section heading',
};

function answerOptions(answers: string[]): Option[] {
  return answers.map((value) => ({ value, label: answerLabel(value) }));
}

function QuestionSettings({ at, questions }: { at: number; questions: TypedQuestion[] }): ReactNode {
  const [question, name] = [questions[at], `questions.${at}`];
  if (!question) return null;
  const { type, dependsOn } = question;
  const earlier = questions.slice(0, at).filter((each) => ownAnswersOf(each).length > 0);
  const parent = questions.find(({ key }) => key === dependsOn);
  const parents = [...new Set([...earlier, parent ?? []].flat())].map(({ key, text }) => ({ value: key, label: text }));
  const lost = dependsOn && !parent ? [{ value: dependsOn, label: 'A question that was removed' }] : [];
  const answers = ownAnswersOf(question);

  return (
    <>
      <TextField name={`${name}.text`} label={type === 'section' ? 'Heading' : 'Question'} />
      <FieldRow>
        <SelectField name={`${name}.type`} label="Takes" options={optionsOf(TYPES)} />
        <SelectField
          name={`${name}.dependsOn`}
          label="Asked only after"
          options={[{ value: '', label: 'Always asked' }, ...parents, ...lost]}
        />
        {parent && (
          <SelectField
            name={`${name}.dependsOnAnswer`}
            label="Is answered"
            options={[{ value: '', label: 'Choose' }, ...answerOptions(ownAnswersOf(parent))]}
          />
        )}
      </FieldRow>
      {type === 'choice' && <NoteField name={`${name}.choices`} label="Choices" hint="One on each line." />}
      {type === 'number' && (
        <FieldRow>
          <TextField name={`${name}.unit`} label="Unit" />
          <DecimalField signed name={`${name}.low`} label="At least" />
          <DecimalField signed name={`${name}.high`} label="At most" />
        </FieldRow>
      )}
      {type !== 'section' && (
        <FieldRow>
          {answers.length > 0 && (
            <TickListField name={`${name}.failing`} label="Fails on" options={answerOptions([...new Set(answers)])} />
          )}
          {canFail(question) && (
            <Stack gap="2">
              <SelectField
                name={`${name}.finding`}
                label="A failure raises"
                options={[{ value: '', label: 'No finding' }, ...wordOptions(Grade.options)]}
              />
              <TickField name={`${name}.defect`} label="And a work order" />
            </Stack>
          )}
          <Stack gap="2">
            <TickField name={`${name}.optional`} label="It may be left empty" />
            <TickField name={`${name}.mayNotApply`} label="It may not apply" />
          </Stack>
        </FieldRow>
      )}
    </>
  );
}

/** The questions of a form in their order. Each is one line until it is opened. */
export function QuestionCards(): ReactElement {
  const { append, remove, move } = useFieldArray({ name: 'questions' });
  const questions = useWatch({ name: 'questions' }) as TypedQuestion[];
  const [{ getFieldState }, formState] = [useFormContext(), useFormState({ name: 'questions' })];
  const [opened, setOpened] = useState<string[]>([]);
  const toggle = (key: string): void =>
    setOpened((keys) => (keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key]));
  const add = (type: 'yes-no' | 'section'): void => {
    const question = newQuestion(type);
    append(question);
    toggle(question.key);
  };

  return (
    <Stack gap="2">
      {questions.map(({ key, type, text }, at) => {
        const [place, isOpen] = [
          `${type === 'section' ? 'Section' : 'Question'} ${at + 1}`,
          opened.includes(key) || !text || getFieldState(`questions.${at}`, formState).invalid,
        ];
        return (
          <Box
            key={key}
            role="group"
            aria-label={place}
            borderWidth="1px"
            rounded="l3"
            bg={type === 'section' ? 'bg.muted' : 'bg.panel'}
          >
            <HStack gap="0" p="1">
              <Button
                variant="ghost"
                flex="1"
                minW="0"
                justifyContent="start"
                color="fg"
                fontWeight={type === 'section' ? 'semibold' : 'normal'}
                aria-expanded={isOpen}
                onClick={() => toggle(key)}
              >
                <Span truncate>{text || place}</Span>
                <Span hideBelow="md" ms="auto" fontSize="xs" fontWeight="normal" color="fg.muted">
                  {TYPES[type]}
                </Span>
              </Button>
              <IconButton aria-label="Move up" variant="ghost" disabled={at === 0} onClick={() => move(at, at - 1)}>
                <ArrowUp />
              </IconButton>
              <IconButton
                aria-label="Move down"
                variant="ghost"
                disabled={at === questions.length - 1}
                onClick={() => move(at, at + 1)}
              >
                <ArrowDown />
              </IconButton>
              <IconButton aria-label="Remove" variant="ghost" onClick={() => remove(at)}>
                <X />
              </IconButton>
            </HStack>
            {isOpen && (
              <Stack key={at} gap="3" p="3" pt="1">
                <QuestionSettings at={at} questions={questions} />
              </Stack>
            )}
          </Box>
        );
      })}
      <HStack wrap="wrap">
        <Button variant="outline" onClick={() => add('yes-no')}>
          <Plus /> Add question
        </Button>
        <Button variant="outline" onClick={() => add('section')}>
          <Plus /> Add section
        </Button>
      </HStack>
    </Stack>
  );
}
