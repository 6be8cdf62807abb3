import { type ButtonProps, HStack } from '@chakra-ui/react';
import { inWords, pages, type PermitRow } from '@fairlead/contracts';
import { type Column, Moment, NameAndCode, NewButton, Status, withFilters } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { vesselColumn } from './pickers';
import { ValidityBadge } from './validity-badge';

export const PERMITS_PATH = '/dashboard/permits';

export function PermitStatusBadge({ permit: { status, inside } }: { permit: PermitRow }): ReactElement {
  return (
    <HStack gap="1" wrap="wrap">
      <ValidityBadge status={status} />
      {inside.length > 0 && <Status tone={status === 'active' ? 'waiting' : 'bad'}>{inside.length} inside</Status>}
    </HStack>
  );
}

export const permitColumns: Column<PermitRow>[] = [
  { header: 'Permit', sort: 'number', cell: ({ title, number }) => <NameAndCode name={title} code={number} /> },
  { header: 'Kind', from: 'lg', cell: ({ kind }) => inWords(kind) },
  { ...vesselColumn, from: 'sm' },
  { header: 'Until', from: 'md', cell: ({ endsAt }) => <Moment at={endsAt} /> },
  { header: 'Status', cell: (permit) => <PermitStatusBadge permit={permit} /> },
];

export function NewPermitButton({
  given = {},
  ...look
}: Pick<ButtonProps, 'size' | 'variant'> & { given?: Record<string, string> }): ReactElement {
  return (
    <NewButton needs="permit.write" {...look} to={withFilters(pages.permit('new'), given)}>
      New permit
    </NewButton>
  );
}
