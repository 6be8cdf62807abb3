import { Button, HStack } from '@chakra-ui/react';
import type { ImportKind, ImportOptions, ProblemDocument } from '@fairlead/contracts';
import { lazy, type ReactElement, Suspense } from 'react';
import { Callout } from '../feedback/states';
import { RowErrors } from './import-findings';
import type { ImportFlow } from './use-import';

/** It brings the contracts of many registers, which a list with an Import button should not have to load. */
const UnknownValues = lazy(async () => ({ default: (await import('./unknown-values')).UnknownValues }));

interface Question {
  asks: string;
  answers: Record<string, Partial<ImportOptions>>;
}

/** What a file's owner is asked where it may be read in two ways, by the code of the refusal. */
const QUESTIONS: Partial<Record<string, Question>> = {
  'ambiguous-numbers': {
    asks: 'How does this file write its numbers?',
    answers: {
      'Decimal point: 1,234.50': { decimalMark: 'point' },
      'Decimal comma: 1.234,50': { decimalMark: 'comma' },
    },
  },
  'ambiguous-dates': {
    asks: 'How does this file write its dates?',
    answers: {
      'Day first: 31/03/2026': { dateOrder: 'day-first' },
      'Month first: 03/31/2026': { dateOrder: 'month-first' },
    },
  },
};

interface RefusedProps {
  kind: ImportKind;
  flow: ImportFlow;
  problem: ProblemDocument;
}

export function RefusedFile({ kind, flow, problem }: RefusedProps): ReactElement {
  const question = QUESTIONS[problem.code];
  const { unknownValues } = problem;
  return (
    <>
      {question ? (
        <>
          <Callout status="warning" title={question.asks}>
            Some can be read in two ways, and nothing else in the file tells which.
          </Callout>
          <HStack wrap="wrap">
            {Object.entries(question.answers).map(([label, answer]) => (
              <Button key={label} variant="outline" onClick={() => flow.preview(answer)}>
                {label}
              </Button>
            ))}
          </HStack>
        </>
      ) : (
        <Callout status="error">{problem.detail}</Callout>
      )}
      {!question && unknownValues && (
        <Suspense>
          <UnknownValues
            kind={kind}
            unknownValues={unknownValues}
            onMatched={(values) => flow.matchValues([...(flow.source?.values ?? []), ...values])}
          />
        </Suspense>
      )}
      {problem.errors?.[0]?.row && <RowErrors errors={problem.errors} />}
    </>
  );
}
