import { type ButtonProps, HStack } from '@chakra-ui/react';
import { inWords, pages, type PermitRow } from '@fairlead/contracts';
import { type Column, Moment, Named, NewButton, Status, withFilters } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { vesselColumn } from './pickers';
import { Standing } from './standing';

export const PERMITS_PATH = '/dashboard/permits';

export function PermitStanding({ permit: { status, inside } }: { permit: PermitRow }): ReactElement {
  return (
    <HStack gap="1" wrap="wrap">
      <Standing status={status} />
      {inside.length > 0 && <Status tone={status === 'active' ? 'waiting' : 'bad'}>{inside.length} inside</Status>}
    </HStack>
  );
}

export const permitColumns: Column<PermitRow>[] = [
  { header: 'Permit', sort: 'number', cell: ({ title, number }) => <Named name={title} code={number} /> },
  { header: 'Kind', from: 'lg', cell: ({ kind }) => inWords(kind) },
  { ...vesselColumn, from: 'sm' },
  { header: 'Until', from: 'md', cell: ({ endsAt }) => <Moment at={endsAt} /> },
  { header: 'Status', cell: (permit) => <PermitStanding permit={permit} /> },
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
