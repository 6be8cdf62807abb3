import { Box } from '@chakra-ui/react';
import { type AuditEntry, type AuditFlag, inWords, pages, recordTypeNamed } from '@fairlead/contracts';
import { type Column, Moment, NameAndCode, NoWrap, RecordLink, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { actorOf, Changes } from '../../../shared/records/changes';

export const FLAGS: Record<AuditFlag, { label: string; hint: string }> = {
  'failed-sign-in': { label: 'Failed sign-ins', hint: 'Refused at the door' },
  'permission-change': { label: 'Permission changes', hint: 'Roles, divisions and keys' },
  reversal: { label: 'Reversals', hint: 'Postings that were undone' },
  override: { label: 'Overrides', hint: 'Rules that were set aside' },
};

function Action({ action, flag }: AuditEntry): ReactElement {
  if (!flag) return <>{inWords(action)}</>;
  return (
    <Status tone={flag === 'failed-sign-in' ? 'bad' : 'waiting'}>
      {inWords(flag === 'failed-sign-in' ? flag : action)}
    </Status>
  );
}

function Subject({ recordLabel, recordType, page }: AuditEntry): ReactElement {
  const name = page ? (
    <RecordLink quiet to={page}>
      {recordLabel}
    </RecordLink>
  ) : (
    recordLabel
  );
  return <NameAndCode name={name} code={recordTypeNamed(recordType).label} />;
}

export const entryColumns: Column<AuditEntry>[] = [
  {
    header: 'When',
    sort: 'at',
    from: 'md',
    cell: ({ at }) => (
      <NoWrap>
        <Moment at={at} />
      </NoWrap>
    ),
  },
  {
    header: 'Who',
    from: 'md',
    cell: (entry) =>
      entry.actor ? (
        <RecordLink quiet to={`${pages.auditTrail}?userId=${entry.actor.id}`}>
          {entry.actor.name}
        </RecordLink>
      ) : (
        actorOf(entry)
      ),
  },
  { header: 'Action', cell: (entry) => <Action {...entry} /> },
  {
    header: 'Record',
    cell: (entry) => (
      <Box overflowWrap="anywhere" minW={{ md: '40' }}>
        <Subject {...entry} />
        <Box hideFrom="md" fontSize="xs" color="fg.muted">
          {actorOf(entry)}, <Moment at={entry.at} />
        </Box>
        <Box hideFrom="md">
          <Changes changes={entry.changes} shown={0} />
        </Box>
      </Box>
    ),
  },
  {
    header: 'Before and after',
    from: 'md',
    cell: ({ changes }) => <Changes changes={changes} shown={changes.length > 2 ? 1 : 2} />,
  },
];
