import {
  type Input,
  NoticeKind,
  type NotificationRow,
  notifications,
  type Output,
  type Page,
  type Preferences,
} from '@fairlead/contracts';
import {
  type Call,
  type Context,
  filter,
  Handles,
  keepToChanges,
  notFound,
  paginate,
  search,
  type Select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { visibleRows } from '../known-records/visibility';
import { mailChoices } from './mail-choices';
import { wordsOf } from './notice-words';
import { NotificationEntity } from './notification.entity';

type Inbox = typeof notifications;

function inboxOf(context: Context): Select<NotificationEntity> {
  const { caller } = context;
  return visibleRows(context, NotificationEntity, 'note', caller).andWhere('note.user_id = :me', { me: caller.id });
}

function showNotification(notification: NotificationEntity): NotificationRow {
  return { ...notification, ...wordsOf(notification, notification.record) };
}

async function mark(work: UnitOfWork, id: string, read: boolean): Promise<NotificationRow> {
  const notification = await inboxOf(work).andWhere('note.id = :id', { id }).getOne();
  if (!notification) throw notFound();
  await work.db.update(NotificationEntity, { id }, { read });
  work.concernsUser(work.caller.id);
  return { ...showNotification(notification), read };
}

async function preferencesOf(context: Context): Promise<Preferences> {
  const { id } = context.caller;
  const choiceOf = await mailChoices(context, [id]);
  return { items: NoticeKind.options.map((kind) => ({ kind, mail: choiceOf(id, kind) })) };
}

@Controller()
export class InboxHandlers {
  @Handles(notifications.list)
  list(input: Input<Inbox['list']>, call: Call): Promise<Page<NotificationRow>> {
    const query = inboxOf(call);
    search(query, input.q, ['note.search_text']);
    filter(query, { 'note.read = :value': input.read, 'note.kind = :value': input.kind });
    keepToChanges(call, query, 'note.written_at');
    return paginate(call, query, input, { sorts: { createdAt: 'note.created_at' }, toRow: showNotification });
  }

  @Handles(notifications.read)
  read({ id }: Input<Inbox['read']>, work: UnitOfWork): Promise<NotificationRow> {
    return mark(work, id, true);
  }

  @Handles(notifications.unread)
  unread({ id }: Input<Inbox['unread']>, work: UnitOfWork): Promise<NotificationRow> {
    return mark(work, id, false);
  }

  @Handles(notifications.readAll)
  async readAll(_input: unknown, work: UnitOfWork): Promise<Output<Inbox['readAll']>> {
    await work.db.update(NotificationEntity, { userId: work.caller.id, read: false }, { read: true });
    work.concernsUser(work.caller.id);
    return {};
  }

  @Handles(notifications.preferences)
  preferences(_input: unknown, call: Call): Promise<Preferences> {
    return preferencesOf(call);
  }

  @Handles(notifications.choose)
  async choose({ kind, mail }: Input<Inbox['choose']>, work: UnitOfWork): Promise<Preferences> {
    await work.db.query(
      'INSERT INTO mail_choices VALUES ($1, $2, $3) ON CONFLICT (user_id, kind) DO UPDATE SET mail = $3',
      [work.caller.id, kind, mail],
    );
    return preferencesOf(work);
  }
}
