import { Button } from '@chakra-ui/react';
import { type User, userImport, users } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Facts,
  factsOf,
  ImportButton,
  ListBar,
  Loaded,
  Moment,
  Muted,
  NewButton,
  Page,
  SideSheet,
  Status,
  useList,
  useOpenRow,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActiveStatus, activeViews } from '../../../shared/masters/master-register';
import { RecordHistory } from '../../../shared/records/record-history';
import { useAccessOptions } from '../access-options';
import { UserForm } from './user-form';

const views: View[] = [...activeViews, { label: 'Awaiting access', filters: { awaitingAccess: 'true' } }];

function UserStatus({ user: { active, invited, roles } }: { user: User }): ReactElement {
  if (active && invited) return <Status tone="moving">Invited</Status>;
  if (active && roles.length === 0) return <Status tone="waiting">Awaiting access</Status>;
  return <ActiveStatus active={active} />;
}

/** Who can sign in, and what may they do? */
export function UsersPage(): ReactElement {
  const list = useList(users.list);
  const open = useOpenRow();
  const opened = useRead(users.get, open.id ? { id: open.id } : undefined);

  const options = useAccessOptions();
  const { role } = list.filters;

  const columns: Column<User>[] = [
    { header: 'Name', sort: 'name', cell: ({ name }) => name },
    { header: 'E-mail', sort: 'email', from: 'md', cell: ({ email }) => email },
    {
      header: 'Roles',
      from: 'sm',
      cell: (user) => (user.roles.length > 0 ? options.showRoles(user.roles) : <Muted>None</Muted>),
    },
    { header: 'Sees', from: 'lg', cell: options.showLimits },
    { header: 'Two-factor', from: 'xl', cell: ({ twoFactor }) => (twoFactor ? 'On' : <Muted>Off</Muted>) },
    {
      header: 'Last sign-in',
      from: 'xl',
      cell: ({ lastSignInAt }) => (lastSignInAt ? <Moment at={lastSignInAt} /> : <Muted>Never</Muted>),
    },
    { header: 'Status', cell: (user) => <UserStatus user={user} /> },
  ];

  return (
    <Page
      title="Users"
      actions={
        <>
          <ImportButton kind={userImport} />
          <NewButton needs="user.write" to={open.linkToNew}>
            New user
          </NewButton>
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search name or e-mail">
        {role && (
          <Button variant="subtle" onClick={() => list.set({ role: undefined })}>
            {options.showRoles([role])} <X aria-label="Show every role" />
          </Button>
        )}
      </ListBar>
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
                <Facts facts={factsOf(user, columns)} />
              )
            }
          </Loaded>
          {opened.currentData && <RecordHistory id={open.id} />}
        </SideSheet>
      )}
    </Page>
  );
}
