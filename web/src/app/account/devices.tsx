import { ownAccount, type SignedInDevice } from '@fairlead/contracts';
import {
  type Column,
  Loaded,
  Moment,
  NameAndCode,
  Panel,
  RowsTable,
  Status,
  TruncationNote,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

/** Nothing is pushed when another device signs in. */
const POLL_MS = 30_000;

const columns: Column<SignedInDevice>[] = [
  { header: 'Device', cell: ({ name, address }) => <NameAndCode name={name} code={address} /> },
  { header: 'Signed in', from: 'md', cell: ({ signedInAt }) => <Moment at={signedInAt} /> },
  { header: 'Last active', from: 'sm', cell: ({ lastActiveAt }) => <Moment at={lastActiveAt} /> },
  {
    header: 'Action',
    align: 'end',
    cell: ({ id, name, current }) =>
      current ? (
        <Status tone="good">This device</Status>
      ) : (
        <VerbButton
          operation={ownAccount.signOutDevice}
          record={{ id }}
          label="Sign out"
          done={`${name} is signed out`}
        />
      ),
  },
];

export function Devices(): ReactElement {
  const devices = useRead(ownAccount.devices, {}, { pollingInterval: POLL_MS });
  return (
    <Panel title="Signed-in devices" flush>
      <Loaded query={devices}>
        {({ items, total }) => (
          <>
            <RowsTable label="Signed-in devices" rows={items} columns={columns} />
            <TruncationNote shown={items.length} total={total} which="latest">
              Changing your password signs all the others out.
            </TruncationNote>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
