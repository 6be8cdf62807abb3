import { HStack } from '@chakra-ui/react';
import { type ApiKey, apiKeys, inWords } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  DialogButton,
  Empty,
  Facts,
  factsOf,
  ListBar,
  Loaded,
  Moment,
  Muted,
  NameAndCode,
  NewButton,
  Page,
  SideSheet,
  Status,
  useList,
  useOpenRow,
  useRead,
  VerbButton,
  type View,
} from '@fairlead/web-kit';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../../shared/records/record-history';
import { useAccessOptions } from '../access-options';
import { HandOverKey } from '../users/hand-over';
import { ApiKeyForm } from './api-key-form';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Working', filters: { active: 'true' } },
  { label: 'Expired or revoked', filters: { active: 'false' } },
];

/** Which programs can get in, as what, and until when? */
export function ApiKeysPage(): ReactElement {
  const list = useList(apiKeys.list);
  const open = useOpenRow();
  const opened = useRead(apiKeys.get, open.id ? { id: open.id } : undefined);
  const options = useAccessOptions();

  const columns: Column<ApiKey>[] = [
    { header: 'Key', sort: 'name', cell: ({ name, ending }) => <NameAndCode name={name} code={`ends in ${ending}`} /> },
    { header: 'Role', from: 'sm', cell: ({ role }) => options.showRoles([role]) },
    { header: 'Sees', from: 'xl', cell: options.showLimits },
    { header: 'Kept by', from: 'xl', cell: ({ keeper }) => keeper.name },
    {
      header: 'Last used',
      from: 'md',
      cell: ({ lastUsedAt }) => (lastUsedAt ? <Moment at={lastUsedAt} /> : <Muted>Never</Muted>),
    },
    { header: 'Works through', sort: 'expiresOn', cell: ({ expiresOn }) => <Day date={expiresOn} /> },
    {
      header: 'Status',
      cell: ({ status }) => <Status tone={status === 'active' ? 'good' : 'neutral'}>{inWords(status)}</Status>,
    },
  ];
  const newKey = (
    <NewButton needs="api-key.write" to={open.linkToNew}>
      New key
    </NewButton>
  );

  return (
    <Page title="API keys" actions={newKey}>
      <ListBar list={list} views={views} searchLabel="Search name" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={open.linkTo}
        empty={
          <Empty icon={KeyRound} title="No API keys yet">
            A key lets another program use Fairlead in one role, until a date that you choose.
          </Empty>
        }
      />
      {open.isNew && (
        <SideSheet title="New API key" onClose={open.close}>
          <ApiKeyForm options={options} onDone={open.close} />
        </SideSheet>
      )}
      {open.id && (
        <SideSheet key={open.id} title={opened.currentData?.name ?? 'API key'} onClose={open.close}>
          <Loaded query={opened}>
            {(key) => (
              <>
                <Facts facts={factsOf(key, columns)} />
                {key.actions.includes('revoke') && (
                  <HStack>
                    <DialogButton label="Hand over" title={`Hand over ${key.name}`} size="sm">
                      {(close) => <HandOverKey apiKey={key} onDone={close} />}
                    </DialogButton>
                    <VerbButton
                      operation={apiKeys.revoke}
                      record={key}
                      label="Revoke"
                      done={`${key.name} no longer works`}
                      confirm={{
                        title: `Revoke ${key.name}?`,
                        consequence: 'The program that uses it is shut out at once, for good.',
                      }}
                    />
                  </HStack>
                )}
              </>
            )}
          </Loaded>
          {opened.currentData && <RecordHistory id={open.id} />}
        </SideSheet>
      )}
    </Page>
  );
}
