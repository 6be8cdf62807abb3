import { Button, Flex, Span, Stack, Text } from '@chakra-ui/react';
import { NOT_APPLICABLE, type Question } from '@fairlead/contracts';
import { choicesOf } from '@fairlead/rules';
import type { ReactElement, ReactNode } from 'react';

interface AnswerButtonsProps {
  question: Pick<Question, 'type' | 'choices' | 'failing' | 'mayNotApply'>;
  value: string | null;
  /** Pressing the chosen answer again empties it. */
  onChange: (value: string) => void;
}

export function answerLabel(value: string): string {
  return value === NOT_APPLICABLE ? 'N/A' : value.charAt(0).toUpperCase() + value.slice(1);
}

/** The answers to one line of any checklist, large enough for a gloved thumb. */
export function AnswerButtons({ question, value, onChange }: AnswerButtonsProps): ReactNode {
  const choices = choicesOf(question);
  const paletteOf = (choice: string): string =>
    question.failing?.includes(choice) ? 'red' : choice === NOT_APPLICABLE ? 'gray' : 'sea';
  return (
    choices.length > 0 && (
      <Flex gap="1.5" wrap="wrap" w={{ base: 'full', sm: 'auto' }} flexShrink="0" maxW="full">
        {choices.map((choice) => (
          <Button
            key={choice}
            flex={{ base: '1 0 auto', sm: 'none' }}
            minW="20"
            maxW="full"
            size="md"
            colorPalette={paletteOf(choice)}
            variant={value === choice ? 'solid' : 'outline'}
            aria-pressed={value === choice}
            onClick={() => onChange(value === choice ? '' : choice)}
          >
            <Span truncate>{answerLabel(choice)}</Span>
          </Button>
        ))}
      </Flex>
    )
  );
}

/** One line of any checklist: its words, its answer beside them, and whatever else it takes underneath. */
export function ChecklistLine({
  text,
  answer,
  error,
  children,
}: {
  text: string;
  answer?: ReactNode;
  error?: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <Stack
      role="group"
      aria-label={text}
      gap="2"
      p="4"
      borderBottomWidth="1px"
      borderColor="border.muted"
      _last={{ borderBottomWidth: '0' }}
    >
      <Flex gap="3" justify="space-between" align="center" wrap={{ base: 'wrap', sm: 'nowrap' }}>
        <Text fontWeight="medium" minW="0" overflowWrap="anywhere">
          {text}
        </Text>
        {answer}
      </Flex>
      {children}
      {error && (
        <Text color="fg.error" fontSize="xs">
          {error}
        </Text>
      )}
    </Stack>
  );
}
