import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { isOutOfLimits, StepResult } from '@fairlead/contracts';
import { DecimalField, Status, useShownField } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useController, useWatch } from 'react-hook-form';
import type { TypedStep } from '../schedules/job-fields';
import { limitsOf } from './checklist';

const LOOKS = {
  done: { label: 'Done', palette: 'sea' },
  failed: { label: 'Failed', palette: 'red' },
  'not-applicable': { label: 'N/A', palette: 'gray' },
};
const OUTCOMES = Object.entries(LOOKS).map(([value, { label }]) => ({ value, label }));

/** One step of the checklist, with buttons large enough for a gloved thumb. */
export function StepCheck({ name }: { name: string }): ReactElement {
  const step = useWatch({ name }) as TypedStep;
  const { field, fieldState } = useController({ name: `${name}.result` });
  useShownField(field.name, 'Outcome', OUTCOMES);
  return (
    <Stack role="group" aria-label={step.text} gap="2" p="4" borderBottomWidth="1px" borderColor="border.muted">
      <Flex gap="3" justify="space-between" align="center" wrap="wrap">
        <Text fontWeight="medium">{step.text}</Text>
        <Flex gap="1.5" w={{ base: 'full', sm: '64' }}>
          {StepResult.options.map((result) => (
            <Button
              key={result}
              flex="1"
              size="md"
              colorPalette={LOOKS[result].palette}
              variant={step.result === result ? 'solid' : 'outline'}
              aria-pressed={step.result === result}
              onClick={() => field.onChange(step.result === result ? '' : result)}
            >
              {LOOKS[result].label}
            </Button>
          ))}
        </Flex>
      </Flex>
      {step.unit && <DecimalField name={`${name}.reading`} label={`Reading in ${step.unit}`} hint={limitsOf(step)} />}
      {isOutOfLimits(step) && (
        <div>
          <Status tone="bad">Out of limits</Status>
        </div>
      )}
      {fieldState.error && (
        <Text color="fg.error" fontSize="xs">
          {fieldState.error.message}
        </Text>
      )}
    </Stack>
  );
}
