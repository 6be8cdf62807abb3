import type { ReactNode } from 'react';

export function jobLink({ jobNumber }: { jobNumber: string | null }): ReactNode {
  return jobNumber;
}
