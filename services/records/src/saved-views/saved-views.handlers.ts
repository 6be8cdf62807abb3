import {
  type Caller,
  type Input,
  managesSharedViews,
  MAX_SAVED_VIEWS,
  type Page,
  roles,
  type SavedView,
  type SavedViewChanges,
  savedViews,
} from '@fairlead/contracts';
import {
  assertVersion,
  assign,
  type Call,
  conflict,
  forbidden,
  Handles,
  notFound,
  paginate,
  refused,
  search,
  select,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertOpens } from './list-filters';
import { SavedViewEntity } from './saved-view.entity';

type Views = typeof savedViews;

const IS_SEEN = '(record.owner_id = :callerId OR record.role = ANY(:roles) OR (:manages AND record.role IS NOT NULL))';

function seenBy(caller: Caller): { callerId: string; roles: string[]; manages: boolean } {
  return { callerId: caller.id, roles: caller.roles, manages: managesSharedViews(caller) };
}

/** Someone who has left a role no longer decides what its holders see. */
function mayChange({ ownerId, role }: SavedViewEntity, caller: Caller): boolean {
  if (role === null) return ownerId === caller.id;
  return managesSharedViews(caller) || (ownerId === caller.id && caller.roles.includes(role));
}

function show(view: SavedViewEntity, caller: Caller): SavedView {
  return { ...view, actions: mayChange(view, caller) ? ['edit', 'delete'] : [] };
}

async function checkRole({ role }: Pick<SavedViewChanges, 'role'>, call: Call): Promise<void> {
  if (!role || call.caller.roles.includes(role)) return;
  if (!managesSharedViews(call.caller)) {
    throw refused('not-own-role', 'You can share a view only with a role that you have yourself.', 'role');
  }
  const { items } = await call.ask(roles.list, {});
  if (!items.some(({ key }) => key === role)) throw refused('unknown-role', `There is no role ${role}.`, 'role');
}

async function lockToChange(work: UnitOfWork, { id, version }: Input<Views['remove']>): Promise<SavedViewEntity> {
  const [view] = await work.lockAll(SavedViewEntity, `record.id = :id AND ${IS_SEEN}`, { id, ...seenBy(work.caller) });
  if (!view) throw notFound();
  if (!mayChange(view, work.caller)) {
    throw forbidden('not-own-view', `You can't change ${view.name}. Save a view of your own, or ask an administrator.`);
  }
  assertVersion(view, version);
  return view;
}

async function keep(work: UnitOfWork, view: SavedViewEntity, changes: Partial<SavedViewChanges>): Promise<SavedView> {
  const { name, filters, columns, role } = changes;
  const given = filters && Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== ''));
  assign(view, { name, role, filters: given, columns: columns && [...new Set(columns)] });
  if (view.version === 0 || filters) assertOpens(view, work.caller);

  work.concernsUser(work.caller.id);
  await work.save(view).catch((error: unknown) => {
    if (!violates(error, 'saved_views_name')) throw error;
    const whose = view.role ? 'That role has' : 'You have';
    throw conflict('duplicate-name', `${whose} a view called ${view.name} already. Choose another name.`, 'name');
  });
  return show(view, work.caller);
}

@Controller()
export class SavedViewHandlers {
  @Handles(savedViews.list)
  list(input: Input<Views['list']>, call: Call): Promise<Page<SavedView>> {
    const query = select(call.db, SavedViewEntity).andWhere(IS_SEEN, seenBy(call.caller));
    if (input.list) query.andWhere('record.list = :list', { list: input.list });
    search(query, input.q, ['record.name']);
    return paginate(call, query, input, { sorts: { name: 'record.name' }, toRow: (view) => show(view, call.caller) });
  }

  @Handles(savedViews.get)
  async get({ id }: Input<Views['get']>, { db, caller }: Call): Promise<SavedView> {
    const view = await select(db, SavedViewEntity, { id }).andWhere(IS_SEEN, seenBy(caller)).getOne();
    if (!view) throw notFound();
    return show(view, caller);
  }

  @Handles(savedViews.create, checkRole)
  async create({ list, ...draft }: Input<Views['create']>, work: UnitOfWork): Promise<SavedView> {
    const { id: ownerId, name: ownerName } = work.caller;
    await work.lockName(`saved views of ${ownerId}`);
    if ((await select(work.db, SavedViewEntity, { ownerId }).getCount()) >= MAX_SAVED_VIEWS) {
      throw refused('too-many-saved', `You can keep ${MAX_SAVED_VIEWS} saved views. Delete one first.`);
    }
    return keep(work, assign(new SavedViewEntity(), { ownerId, ownerName, list }), draft);
  }

  @Handles(savedViews.update, checkRole)
  async update(input: Input<Views['update']>, work: UnitOfWork): Promise<SavedView> {
    return keep(work, await lockToChange(work, input), input);
  }

  @Handles(savedViews.remove)
  async remove(input: Input<Views['remove']>, work: UnitOfWork): Promise<Record<string, never>> {
    await work.remove(await lockToChange(work, input));
    work.concernsUser(work.caller.id);
    return {};
  }
}
