import type { ButtonProps } from '@chakra-ui/react';
import { type AssignmentRow, pages } from '@fairlead/contracts';
import {
  type Column,
  Day,
  Muted,
  NewButton,
  NoteField,
  type OperationForm,
  Status,
  TickField,
  useMay,
  useWasRefused,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ValidityBadge } from '../../../shared/marine/validity-badge';

export const ASSIGNMENTS_PATH = '/dashboard/assignments';

function documentsOf({ gapCount, warningCount, override }: AssignmentRow): ReactNode {
  if (gapCount > 0) return <Status tone="bad">{override ? 'Gaps, overridden' : 'Gaps'}</Status>;
  return warningCount > 0 ? <Status tone="waiting">Warning</Status> : <Muted>In order</Muted>;
}

export const tripColumns = {
  name: { header: 'Name', cell: ({ crewName }) => crewName },
  post: { header: 'Post', cell: ({ rankName }) => rankName },
  joins: { header: 'Joins', sort: 'startsOn', from: 'sm', cell: ({ startsOn }) => <Day date={startsOn} /> },
  leaves: { header: 'Leaves', sort: 'endsOn', from: 'md', cell: ({ endsOn }) => <Day date={endsOn} /> },
  documents: { header: 'Documents', from: 'md', cell: documentsOf },
  status: { header: 'Status', cell: ({ status }) => <ValidityBadge status={status} /> },
} satisfies Record<string, Column<AssignmentRow>>;

export function PlanButton({
  given = {},
  ...look
}: Pick<ButtonProps, 'size' | 'variant'> & { given?: Record<string, string> }): ReactElement {
  return (
    <NewButton needs="assignment.write" {...look} to={pages.newAssignment(given)}>
      Assign crew
    </NewButton>
  );
}

/** It appears once the plan has been refused for someone's documents, to those who may overrule that. */
export function OverrideField({ form }: { form: OperationForm }): ReactNode {
  const typed = useWatch<{ overrideReason: string }, 'overrideReason'>({ name: 'overrideReason' });
  const isOffered = useMay()('assignment.override') && (form.problem?.code === 'documents-lacking' || typed !== '');
  return (
    isOffered && (
      <NoteField
        name="overrideReason"
        label="Reason to plan it anyway"
        hint="The gaps still keep her from being ready."
      />
    )
  );
}

/** It appears once signing on has named the plans that it would cancel. */
export function CancelPlansField({ form }: { form: OperationForm }): ReactNode {
  return useWasRefused(form, 'cancels-plans') && <TickField name="cancelsPlans" label="Yes, cancel what it names" />;
}
