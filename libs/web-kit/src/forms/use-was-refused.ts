import { useState } from 'react';
import type { OperationForm } from './use-operation-form';

/** Whether the server has refused the form with this code, as it does to ask for a reason or a yes. It then stays so. */
export function useWasRefused({ problem }: OperationForm, code: string): boolean {
  const [wasAsked, setWasAsked] = useState(false);
  if (!wasAsked && problem?.code === code) setWasAsked(true);
  return wasAsked;
}
