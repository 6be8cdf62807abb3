import { Box, Button, Field, IconButton, Stack, Text } from '@chakra-ui/react';
import {
  type MailChoice,
  type NoticeKind,
  noticeKinds,
  type NotificationRow,
  notifications,
} from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ListBar,
  Loaded,
  Moment,
  notifyOfProblem,
  optionsOf,
  Page,
  Panel,
  Select,
  useList,
  useRead,
  type View,
  WithAside,
  withDaysInWords,
  write,
} from '@fairlead/web-kit';
import { Inbox, Mail, MailOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { markRead } from '../../../shared/records/mark-read';

const MAIL_CHOICES: Record<MailChoice, string> = { 'at-once': 'At once', daily: 'In a daily digest', never: 'Never' };

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Unread', filters: { read: 'false' } },
];

const columns: Column<NotificationRow>[] = [
  {
    header: 'Notification',
    cell: (row) => (
      <Box asChild display="block" overflowWrap="anywhere">
        <Link to={row.page} onClick={() => markRead(row)}>
          <Text fontWeight={row.read ? 'normal' : 'semibold'}>{row.title}</Text>
          <Text color="fg.muted" fontSize="xs">
            {withDaysInWords(row.detail)}
          </Text>
        </Link>
      </Box>
    ),
  },
  { header: 'When', sort: 'createdAt', from: 'sm', cell: ({ createdAt }) => <Moment at={createdAt} /> },
  {
    header: 'Read',
    align: 'end',
    cell: (row) => (
      <IconButton
        aria-label={`Mark as ${row.read ? 'unread' : 'read'}`}
        size="xs"
        variant="ghost"
        color={row.read ? undefined : 'sea.fg'}
        onClick={() => markRead(row, !row.read)}
      >
        {row.read ? <MailOpen /> : <Mail />}
      </IconButton>
    ),
  },
];

/** What have I been told? */
export function InboxPage(): ReactElement {
  const list = useList(notifications.list);
  return (
    <Page
      title="Inbox"
      actions={
        <Button variant="outline" onClick={() => void write(notifications.readAll, {}).catch(notifyOfProblem)}>
          Mark all as read
        </Button>
      }
    >
      <WithAside aside={<MailChoices />}>
        <ListBar list={list} views={views} searchLabel="Search" />
        <DataTable
          list={list}
          columns={columns}
          empty={
            <Empty icon={Inbox} title="Nothing yet">
              You are told here when an approval waits on you, when yours is decided, and when something runs out.
            </Empty>
          }
        />
      </WithAside>
    </Page>
  );
}

function MailChoices(): ReactElement {
  const choose = (kind: NoticeKind, mail: string): void =>
    void write(notifications.choose, { kind, mail: mail as MailChoice }).catch(notifyOfProblem);
  return (
    <Panel title="E-mail me when">
      <Loaded query={useRead(notifications.preferences, {})}>
        {({ items }) => (
          <Stack gap="3">
            {items.map(({ kind, mail }) => (
              <Field.Root key={kind} gap="1">
                <Field.Label fontWeight="normal">{noticeKinds[kind]}</Field.Label>
                <Select value={mail} options={optionsOf(MAIL_CHOICES)} onChange={(choice) => choose(kind, choice)} />
              </Field.Root>
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
