import { type ButtonProps, HStack } from '@chakra-ui/react';
import { inWords, type NonConformity, pages } from '@fairlead/contracts';
import { type Column, Day, NameAndCode, NewButton, Status, withFilters } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { placeColumn, SafetyStatus } from '../../../../shared/safety/safety-parts';

export function FindingBadges({ finding: { status, stopsHer, overdue } }: { finding: NonConformity }): ReactElement {
  return (
    <HStack gap="1" wrap="wrap">
      {(stopsHer || overdue) && <Status tone="bad">{stopsHer ? 'Stops her' : 'Overdue'}</Status>}
      {(status !== 'open' || !(stopsHer || overdue)) && <SafetyStatus status={status} />}
    </HStack>
  );
}

export const findingColumns: Column<NonConformity>[] = [
  { header: 'Finding', sort: 'number', cell: ({ title, number }) => <NameAndCode name={title} code={number} /> },
  placeColumn,
  { header: 'Source', from: 'xl', cell: ({ source }) => inWords(source) },
  { header: 'Grade', from: 'sm', cell: ({ grade, detention }) => (detention ? 'Detention' : inWords(grade)) },
  { header: 'Owner', from: 'xl', cell: ({ owner }) => owner?.name },
  { header: 'Due', sort: 'dueOn', from: 'md', cell: ({ dueOn }) => dueOn && <Day date={dueOn} /> },
  { header: 'Status', cell: (finding) => <FindingBadges finding={finding} /> },
];

export function NewFindingButton({
  given = {},
  children = 'New finding',
  ...look
}: Pick<ButtonProps, 'size' | 'variant' | 'children'> & { given?: object }): ReactElement {
  return (
    <NewButton needs="safety.write" {...look} to={withFilters(pages.nonConformity('new'), given)}>
      {children}
    </NewButton>
  );
}
