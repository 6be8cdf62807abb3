import { z } from 'zod';
import { type Caller, holds, isLimited, type Limits } from '../platform/caller';
import { atVersion, byId, name, nothing, recordFields, removal, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

/** For each person, over all lists. */
export const MAX_SAVED_VIEWS = 100;

export const SavedView = z.object({
  ...recordFields,
  name: z.string(),
  list: z.string(),
  filters: z.record(z.string(), z.string()),
  columns: z.array(z.string()),
  role: z.string().nullable(),
  ownerName: z.string(),
});
export type SavedView = z.infer<typeof SavedView>;

const list = text(100).describe("The list's path under /api/v1, such as /job-logs");

const SavedViewChanges = z.object({
  name,
  filters: z.record(text(80), text(200)).optional().describe("The list's filters, search and sort, as in its address"),
  columns: z.array(text(100).min(1)).max(100).optional().describe("In order. With none, it has the page's own"),
  role: text(60).min(1).nullish().describe('The key of the role whose holders also see it'),
});
export type SavedViewChanges = z.infer<typeof SavedViewChanges>;

/** Anyone may share a view with a role of their own. These may share with any, and change what others have shared. */
export function managesSharedViews(user: Limits & Pick<Caller, 'permissions'>): boolean {
  return holds(user, 'role.write') && holds(user, 'user.read') && !isLimited(user);
}

const reading = { access: 'signed-in', shows: ['SavedView'] } as const;
const writing = { access: 'signed-in', touches: ['SavedView'] } as const;

export const savedViews = {
  list: query({
    ...reading,
    summary: "List the caller's saved views, and those that are shared with them",
    path: '/saved-views',
    subject: 'records.saved-view.list',
    input: z.object({ ...listFields(['name'], 'name'), list: list.optional() }),
    output: pageOf(SavedView),
  }),
  get: query({
    ...reading,
    summary: 'Get one saved view',
    path: '/saved-views/:id',
    subject: 'records.saved-view.get',
    input: byId,
    output: SavedView,
  }),
  create: command({
    ...writing,
    summary: "Save a list's filters and columns, for the caller or for a role",
    path: '/saved-views',
    subject: 'records.saved-view.create',
    input: SavedViewChanges.extend({ list }),
    output: SavedView,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of one saved view',
    method: 'PATCH',
    path: '/saved-views/:id',
    subject: 'records.saved-view.update',
    input: SavedViewChanges.partial().extend(atVersion.shape),
    output: SavedView,
  }),
  remove: command({
    ...writing,
    summary: 'Delete a saved view',
    method: 'DELETE',
    path: '/saved-views/:id',
    subject: 'records.saved-view.remove',
    input: removal,
    output: nothing,
  }),
};
