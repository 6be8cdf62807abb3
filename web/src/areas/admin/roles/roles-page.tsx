import { permissionNames, type Role, roles } from '@fairlead/contracts';
import {
  type Column,
  Gauge,
  Loaded,
  Muted,
  NameAndCode,
  NewButton,
  Page,
  Panel,
  RecordLink,
  RowsTable,
  SideSheet,
  Status,
  useOpenRow,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../../shared/records/record-history';
import { RoleForm } from './role-form';

const columns: Column<Role>[] = [
  { header: 'Role', cell: ({ name, builtIn }) => <NameAndCode name={name} code={builtIn ? 'Built in' : 'Custom'} /> },
  { header: 'What it is for', from: 'lg', cell: ({ description }) => <Muted>{description}</Muted> },
  {
    header: 'Permissions',
    from: 'sm',
    cell: ({ permissions: { length } }) => (
      <Gauge share={(100 * length) / permissionNames.length} label={`${length} of ${permissionNames.length}`} />
    ),
  },
  {
    header: 'Two-factor',
    cell: ({ requiresTwoFactor }) =>
      requiresTwoFactor ? <Status tone="good">Required</Status> : <Muted>Optional</Muted>,
  },
  {
    header: 'Users',
    align: 'end',
    cell: ({ key, userCount }) =>
      userCount > 0 ? (
        <RecordLink to={`/dashboard/admin/users?active=true&role=${encodeURIComponent(key)}`}>{userCount}</RecordLink>
      ) : (
        <Muted>None</Muted>
      ),
  },
];

/** What does each role allow, and who holds it? */
export function RolesPage(): ReactElement {
  const all = useRead(roles.list, {});
  const open = useOpenRow();
  const opened = all.data?.items.find(({ id }) => id === open.id);

  return (
    <Page
      title="Roles"
      summary="A user may do all that any of their roles allows."
      actions={
        <NewButton needs="role.write" to={open.linkToNew}>
          New role
        </NewButton>
      }
    >
      <Panel flush>
        <Loaded query={all}>
          {({ items }) => <RowsTable label="Roles" rows={items} columns={columns} rowLink={open.linkTo} />}
        </Loaded>
      </Panel>
      {(open.isNew || opened) && (
        <SideSheet key={open.id} title={opened?.name ?? 'New role'} onClose={open.close}>
          <RoleForm role={opened} onDone={open.close} />
          {/* A built-in role has no history until it is changed. */}
          {opened && (!opened.builtIn || opened.version > 1) && <RecordHistory id={opened.id} />}
        </SideSheet>
      )}
    </Page>
  );
}
