import { type AlarmRule, alarmRules, inWords, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  Facts,
  factsOf,
  ListBar,
  Loaded,
  Muted,
  NewButton,
  Page,
  RecordLink,
  SideSheet,
  Status,
  useList,
  useOpenRow,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { RecordHistory } from '../../../shared/records/record-history';
import { RuleForm } from './rule-form';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In use', filters: { active: 'true' } },
  { label: 'Switched off', filters: { active: 'false' } },
];

const columns: Column<AlarmRule>[] = [
  { header: 'Rule', sort: 'name', cell: ({ name }) => name },
  {
    header: 'Watches',
    cell: ({ deviceId, deviceName }) =>
      deviceId ? (
        <RecordLink to={pages.device(deviceId)} quiet>
          {deviceName}
        </RecordLink>
      ) : (
        <Muted>Every device</Muted>
      ),
  },
  { header: 'For', from: 'md', cell: (rule) => rule.inWords },
  {
    header: 'Raises',
    cell: ({ active, severity }) =>
      active ? (
        <Status tone={severity === 'critical' ? 'bad' : 'waiting'}>{inWords(severity)}</Status>
      ) : (
        <Status tone="neutral">Switched off</Status>
      ),
  },
];

/** What is being watched, and on which devices? */
export function AlarmRulesPage(): ReactElement {
  const list = useList(alarmRules.list);
  const open = useOpenRow();
  const opened = useRead(alarmRules.get, open.id ? { id: open.id } : undefined);
  const newRule = (
    <NewButton needs="alarm-rule.write" to={open.linkToNew}>
      New rule
    </NewButton>
  );

  return (
    <Page title="Alarm rules" actions={newRule}>
      <ListBar list={list} views={views} searchLabel="Search name" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={open.linkTo}
        empty={
          <Empty icon={BellRing} title="No alarm rules yet" action={newRule}>
            A rule watches one device or all of them, for a reading that stays past a threshold or for silence.
          </Empty>
        }
      />
      {open.isNew && (
        <SideSheet title="New alarm rule" onClose={open.close}>
          <RuleForm onDone={open.close} />
        </SideSheet>
      )}
      {open.id && (
        <SideSheet key={open.id} title={opened.currentData?.name ?? 'Alarm rule'} onClose={open.close}>
          <Loaded query={opened}>
            {(rule) => (
              <>
                {rule.actions.includes('edit') ? (
                  <RuleForm rule={rule} onDone={open.close} />
                ) : (
                  <Facts facts={factsOf(rule, columns)} />
                )}
                <RecordHistory id={rule.id} />
              </>
            )}
          </Loaded>
        </SideSheet>
      )}
    </Page>
  );
}
