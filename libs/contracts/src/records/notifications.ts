import { z } from 'zod';
import { byId, flag, id, instant, nothing } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { NoticeKind } from '../platform/notices';
import { command, query } from '../platform/operation';

export const NotificationRow = z.object({
  id,
  kind: z.string(),
  title: z.string(),
  detail: z.string(),
  page: z.string().describe('The place to act'),
  recordId: id,
  createdAt: instant,
  read: z.boolean(),
});
export type NotificationRow = z.infer<typeof NotificationRow>;

export const MailChoice = z.enum(['at-once', 'daily', 'never']);
export type MailChoice = z.infer<typeof MailChoice>;

const Preference = z.object({ kind: NoticeKind, mail: MailChoice });
const Preferences = z.object({ items: z.array(Preference) });
export type Preferences = z.infer<typeof Preferences>;

const changesTheInbox = { access: 'signed-in', touches: ['Notification'] } as const;

export const notifications = {
  list: query({
    summary: "List the caller's notifications",
    path: '/notifications',
    subject: 'records.notification.list',
    access: 'signed-in',
    input: z.object({ ...listFields(['createdAt'], '-createdAt'), read: flag.optional(), kind: NoticeKind.optional() }),
    output: pageOf(NotificationRow),
    shows: ['Notification'],
  }),
  read: command({
    ...changesTheInbox,
    summary: 'Mark a notification as read',
    path: '/notifications/:id/read',
    subject: 'records.notification.read',
    input: byId,
    output: NotificationRow,
  }),
  unread: command({
    ...changesTheInbox,
    summary: 'Mark a notification as unread',
    path: '/notifications/:id/unread',
    subject: 'records.notification.unread',
    input: byId,
    output: NotificationRow,
  }),
  readAll: command({
    ...changesTheInbox,
    summary: 'Mark every notification as read',
    path: '/notifications/read-all',
    subject: 'records.notification.read-all',
    input: nothing,
    output: nothing,
  }),
  preferences: query({
    summary: 'Get how each kind is mailed to the caller',
    path: '/notification-preferences',
    subject: 'records.notification.preferences',
    access: 'signed-in',
    input: nothing,
    output: Preferences,
    shows: ['Notification'],
  }),
  choose: command({
    ...changesTheInbox,
    summary: 'Choose how one kind is mailed to the caller',
    method: 'PATCH',
    path: '/notification-preferences',
    subject: 'records.notification.choose',
    input: Preference,
    output: Preferences,
  }),
};
