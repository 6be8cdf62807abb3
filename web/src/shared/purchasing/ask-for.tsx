import { Button, type ButtonProps } from '@chakra-ui/react';
import { pages, type PlannedPart } from '@fairlead/contracts';
import { type Choice, useMay } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';

/** What another page fills a new requisition with. It travels with the link, so the form opens with no connection. */
export interface Proposal {
  warehouse: Choice | null;
  asset?: Choice;
  neededBy?: string;
  note: string;
  lines: Pick<PlannedPart, 'itemId' | 'itemCode' | 'itemName' | 'unitCode' | 'quantity'>[];
}

export function AskForButton({ proposal, children, ...look }: ButtonProps & { proposal: Proposal }): ReactNode {
  return (
    useMay()('requisition.write') && (
      <Button asChild size="xs" {...look}>
        <Link to={pages.requisition('new')} state={{ proposal }}>
          {children}
        </Link>
      </Button>
    )
  );
}

export function useProposal(): Proposal | undefined {
  return (useLocation().state as { proposal?: Proposal } | null)?.proposal;
}
