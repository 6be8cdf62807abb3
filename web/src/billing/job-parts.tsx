import type { ReactNode } from 'react';

export function jobLink({ jobNumber }: { jobId: string | null; jobNumber: string | null }): ReactNode {
  return jobNumber;
}
