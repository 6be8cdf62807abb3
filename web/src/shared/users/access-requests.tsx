import { pages, type User, users } from '@fairlead/contracts';
import { type Column, ListPreview, Moment, useRead } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

const awaiting = { awaitingAccess: true };

const columns: Column<User>[] = [
  { header: 'Name', cell: ({ name }) => name },
  { header: 'E-mail', cell: ({ email }) => email },
  { header: 'Since', from: 'md', cell: ({ createdAt }) => <Moment at={createdAt} /> },
];

/** Shown only while someone is waiting. */
export function AccessRequests(): ReactNode {
  if (!useRead(users.list, { ...awaiting, limit: 1 }).data?.total) return null;
  return (
    <ListPreview
      title="Awaiting access"
      list={users.list}
      filters={awaiting}
      all="/dashboard/admin/users"
      columns={columns}
      rowLink={({ id }) => pages.user(id)}
      none="Nobody is waiting."
    />
  );
}
