import type { Operation } from '@fairlead/contracts';
import { VerbButton } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

interface DecisionProps {
  operations: Record<'approve' | 'reject', Operation>;
  document: { id: string; version: number; number: string; actions: string[] };
  /** What a rejection leads to. */
  consequence: string;
  onDone?: () => void;
}

export function DecisionButtons({ operations, document, consequence, onDone }: DecisionProps): ReactNode {
  const { number, actions } = document;
  if (!actions.includes('approve')) return null;
  return (
    <>
      <VerbButton
        operation={operations.reject}
        record={document}
        label="Reject"
        done={`${number} rejected`}
        confirm={{ title: `Reject ${number}`, consequence, reasonLabel: 'Reason' }}
        onDone={onDone}
      />
      <VerbButton
        operation={operations.approve}
        record={document}
        label="Approve"
        done={`${number} signed`}
        variant="solid"
        onDone={onDone}
      />
    </>
  );
}
