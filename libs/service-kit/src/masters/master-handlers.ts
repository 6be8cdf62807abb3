import type { Caller, Input, MasterOperations, Page, Permission } from '@fairlead/contracts';
import { Controller, type Type } from '@nestjs/common';
import type { z } from 'zod';
import { filter, search, type Select } from '../lists/filters';
import { paginate } from '../lists/paging';
import type { EntityClass } from '../records/record.entity';
import { Handles } from '../service/decorators';
import type { Call } from '../work/call';
import type { UnitOfWork } from '../work/unit-of-work';
import { showMaster } from './master-records';
import type { MasterEntity } from './master.entity';

type Shared = Omit<MasterOperations<z.ZodType, z.ZodRawShape>, 'create' | 'update'>;

interface MasterOptions<Entity, Filters> {
  /** Further columns that a search looks in. */
  searched?: readonly string[];
  /** The conditions of a list's own filters, as `filter` takes them. */
  filters?: (input: Filters) => Record<string, unknown>;
  /** Narrows the list, whose alias is `record`, to what the caller may see. */
  visible?: (query: Select, caller: Caller) => void;
  /** Fields of its contract that are not the entity's. */
  alsoShown?: (master: Entity) => object;
  assertMayChange?: (master: Entity, caller: Caller) => void;
}

/** The handlers that are the same for every master: list, get, deactivate and activate. */
export function masterHandlers<Entity extends MasterEntity, Filters>(
  operations: Shared,
  entity: EntityClass<Entity>,
  { searched = [], filters, visible, alsoShown, assertMayChange }: MasterOptions<Entity, Filters> = {},
): Type {
  const write = operations.deactivate.access as Permission;
  const show = (master: Entity, caller: Caller): Entity =>
    Object.assign(showMaster(master, caller, write), alsoShown?.(master));

  async function setActive(input: Input<Shared['activate']>, work: UnitOfWork, active: boolean): Promise<Entity> {
    const master = await work.lock(entity, input);
    assertMayChange?.(master, work.caller);
    master.active = active;
    await work.save<MasterEntity>(master, active ? 'activated' : 'deactivated');
    return show(master, work.caller);
  }

  @Controller()
  class MasterHandlers {
    @Handles(operations.list)
    list(input: Input<Shared['list']>, call: Call): Promise<Page<Entity>> {
      const query = call.db.createQueryBuilder(entity, 'record');
      visible?.(query, call.caller);
      search(query, input.q, ['record.code', 'record.name', ...searched]);
      filter(query, {
        'record.active = :value': input.active,
        'lower(record.code) = :value': input.code?.toLowerCase(),
        ...filters?.(input as Filters),
      });
      return paginate(call, query, input, {
        sorts: { code: 'record.code', name: 'record.name' },
        toRow: (master) => show(master, call.caller),
      });
    }

    @Handles(operations.get)
    async get({ id }: Input<Shared['get']>, call: Call): Promise<Entity> {
      return show(await call.get(entity, id), call.caller);
    }

    @Handles(operations.deactivate)
    deactivate(input: Input<Shared['deactivate']>, work: UnitOfWork): Promise<Entity> {
      return setActive(input, work, false);
    }

    @Handles(operations.activate)
    activate(input: Input<Shared['activate']>, work: UnitOfWork): Promise<Entity> {
      return setActive(input, work, true);
    }
  }
  return MasterHandlers;
}
