import { divisions, MAX_PAGE_SIZE, roles, type User, users } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Facts,
  LinkButton,
  ListBar,
  Loaded,
  Moment,
  Muted,
  type Option,
  Page,
  SideSheet,
  useList,
  useMay,
  useOpenRow,
  useRead,
} from '@fairlead/web-kit';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActiveStatus, activeViews } from '../masters/master-register';
import { UserForm } from './user-form';

function labelsOf(values: string[], options: Option[]): string {
  return options
    .filter(({ value }) => values.includes(value))
    .map(({ label }) => label)
    .join(', ');
}

/** Who can sign in, and what may they do? */
export function UsersPage(): ReactElement {
  const list = useList(users.list);
  const open = useOpenRow();
  const opened = useRead(users.get, open.id ? { id: open.id } : undefined);
  const mayWrite = useMay()('user.write');

  const allRoles = useRead(roles.list, {}).data?.items ?? [];
  const allDivisions = useRead(divisions.list, { limit: MAX_PAGE_SIZE, sort: 'name' }).data?.items ?? [];
  const options = {
    roles: allRoles.map(({ key, name, description }) => ({ value: key, label: name, detail: description })),
    divisions: allDivisions.map(({ id, name }) => ({ value: id, label: name })),
  };

  const columns: Column<User>[] = [
    { header: 'Name', sort: 'name', cell: ({ name }) => name },
    { header: 'E-mail', sort: 'email', from: 'md', cell: ({ email }) => email },
    {
      header: 'Roles',
      cell: (user) => (user.roles.length > 0 ? labelsOf(user.roles, options.roles) : <Muted>None</Muted>),
    },
    {
      header: 'Divisions',
      from: 'lg',
      cell: ({ divisionIds }) =>
        divisionIds.length > 0 ? labelsOf(divisionIds, options.divisions) : <Muted>All</Muted>,
    },
    {
      header: 'Last sign-in',
      from: 'xl',
      cell: ({ lastSignInAt }) => (lastSignInAt ? <Moment at={lastSignInAt} /> : <Muted>Never</Muted>),
    },
    { header: 'Status', cell: ({ active }) => <ActiveStatus active={active} /> },
  ];

  return (
    <Page
      title="Users"
      actions={
        mayWrite && (
          <LinkButton to={open.linkToNew}>
            <Plus /> New user
          </LinkButton>
        )
      }
    >
      <ListBar list={list} views={activeViews} searchLabel="Search name or e-mail" />
      <DataTable list={list} columns={columns} rowLink={open.linkTo} empty={null} />
      {open.isNew && (
        <SideSheet title="New user" onClose={open.close}>
          <UserForm options={options} onDone={open.close} />
        </SideSheet>
      )}
      {open.id && (
        <SideSheet key={open.id} title={opened.currentData?.name ?? 'User'} onClose={open.close}>
          <Loaded query={opened}>
            {(user) =>
              user.actions.includes('edit') ? (
                <UserForm user={user} options={options} onDone={open.close} />
              ) : (
                <Facts facts={Object.fromEntries(columns.map(({ header, cell }) => [header, cell(user)]))} />
              )
            }
          </Loaded>
        </SideSheet>
      )}
    </Page>
  );
}
