import { type Input, type Page, PermitKind, type PermitType, permitTypes } from '@fairlead/contracts';
import { assign, type Call, Handles, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Not } from 'typeorm';
import { assertMaySetRules, ruleActions } from '../rules/fleet-wide';
import { publishedForm } from '../safety/forms/form.entity';
import { PermitTypeEntity } from './permit.entity';

@Controller()
export class PermitTypeHandlers {
  @Handles(permitTypes.list)
  async list(_input: object, { db, caller }: Call): Promise<Page<PermitType>> {
    const place = ({ kind }: PermitTypeEntity): number => PermitKind.options.indexOf(kind);
    const types = (await select(db, PermitTypeEntity).getMany()).sort((a, b) => place(a) - place(b));
    const items = types.map((type) => ({ ...type, actions: ruleActions(caller) }));
    return { items, nextCursor: null, total: items.length };
  }

  @Handles(permitTypes.update)
  async update({ id, version, ...changes }: Input<typeof permitTypes.update>, work: UnitOfWork): Promise<PermitType> {
    assertMaySetRules(work.caller);
    const type = await work.lock(PermitTypeEntity, { id, version });
    if (changes.formId && changes.formId !== type.formId) await publishedForm(work, changes.formId);
    assign(type, changes);
    if (type.kind === 'enclosed-entry' && !type.needsGasTest) {
      throw refused('gas-test-required', 'Entry into an enclosed space always needs a gas test.', 'needsGasTest');
    }
    await work.save(type);

    const others = await work.lockAll(PermitTypeEntity, { id: Not(id) });
    for (const other of others) {
      const clashes = type.clashesWith.includes(other.kind);
      if (clashes === other.clashesWith.includes(type.kind)) continue;
      other.clashesWith = clashes
        ? [...other.clashesWith, type.kind]
        : other.clashesWith.filter((kind) => kind !== type.kind);
    }
    await work.saveAll(others);
    return { ...type, actions: ruleActions(work.caller) };
  }
}
