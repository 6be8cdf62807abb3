import { z } from 'zod';
import { code, flag, id, instant, nothing, Person, plainDate } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { EXPORT_DEADLINE_MS } from '../platform/sheets';

export const ExpiryRow = z.object({
  id,
  kind: z.string(),
  title: z.string(),
  opensOn: plainDate.nullable().describe('The first day of a window'),
  expiresOn: plainDate.describe('The last day on which it is valid'),
  daysLeft: z.int().describe('Below zero once it is overdue'),
  owner: Person.nullable(),
  ownerName: z.string().nullable(),
  recordId: id,
  page: z.string(),
  renewalPage: z.string(),
});
export type ExpiryRow = z.infer<typeof ExpiryRow>;

export const ExpiryOverview = z.object({
  kinds: z.array(z.string()),
  owners: z.array(Person),
  reminderDays: z.array(z.int()),
  remindersRanAt: instant.nullable(),
  feedCreatedAt: instant.nullable().describe('Null while the caller has no calendar feed'),
});
export type ExpiryOverview = z.infer<typeof ExpiryOverview>;

const wholeDays = 'Give whole days from 1 to 730, such as 90, 60, 30, 7';
const reminderDays = z.object({
  days: z.array(z.int(wholeDays).min(1, wholeDays).max(730, wholeDays)).max(12, 'At most 12 reminders'),
});

export const expiries = {
  list: query({
    summary: 'List what runs out, the most overdue first',
    path: '/expiries',
    subject: 'records.expiry.list',
    access: 'signed-in',
    input: z.object({
      ...listFields(['expiresOn', 'title'], 'expiresOn'),
      from: plainDate.optional(),
      to: plainDate.optional().describe('A window counts if any of its days lies between from and to'),
      overdue: flag.optional(),
      kind: code.optional(),
      ownerId: id.optional(),
      divisionId: id.optional(),
    }),
    output: pageOf(ExpiryRow),
    shows: ['Expiry'],
    sheet: {
      name: 'expiries',
      columns: [
        { header: 'What', field: 'title' },
        { header: 'Kind', field: 'kind', type: 'word' },
        { header: 'Window opens', field: 'opensOn', type: 'date' },
        { header: 'Valid through', field: 'expiresOn', type: 'date' },
        { header: 'Owner', field: 'ownerName' },
      ],
    },
  }),
  overview: query({
    summary: "Get the calendar's kinds and owners, and the state of its reminders",
    path: '/expiries/overview',
    subject: 'records.expiry.overview',
    access: 'signed-in',
    input: nothing,
    output: ExpiryOverview,
    shows: ['Expiry'],
  }),
  setReminders: command({
    summary: 'Set how many days ahead reminders go out. One always goes out on the expiry date',
    method: 'PATCH',
    path: '/expiries/reminders',
    subject: 'records.expiry.set-reminders',
    access: 'reminder.manage',
    closedTo: 'those-limited',
    input: reminderDays,
    output: reminderDays,
    touches: ['Expiry'],
  }),
};

export const calendarFeed = {
  create: command({
    summary: "Make the caller's private iCalendar address. Any earlier one stops working",
    path: '/calendar-feed',
    subject: 'records.calendar-feed.create',
    access: 'signed-in',
    input: nothing,
    output: z.object({ url: z.string().describe('Given this once') }),
    creates: true,
    touches: ['Expiry'],
  }),
  revoke: command({
    summary: "Stop the caller's iCalendar address from working",
    method: 'DELETE',
    path: '/calendar-feed',
    subject: 'records.calendar-feed.revoke',
    access: 'signed-in',
    input: nothing,
    output: nothing,
    touches: ['Expiry'],
  }),
  read: download({
    summary: "Download the expiries that the address's owner may see, as iCalendar",
    path: '/calendar-feed.ics',
    subject: 'records.calendar-feed.read',
    access: 'public',
    input: z.object({ token: z.base64url().max(100) }),
    output: StoredFile,
    deadlineMs: EXPORT_DEADLINE_MS,
  }),
};
