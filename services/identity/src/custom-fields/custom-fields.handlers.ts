import {
  type Caller,
  type CustomField,
  customFields,
  holds,
  type Input,
  isLimited,
  type Page,
} from '@fairlead/contracts';
import {
  assertCompanyWide,
  assign,
  type Call,
  filter,
  Handles,
  paginate,
  search,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CustomFieldEntity } from './custom-field.entity';
import { assertSound, keyFor } from './custom-field.rules';

type Fields = typeof customFields;

function show(field: CustomFieldEntity, caller: Caller): CustomField {
  const mayChange = holds(caller, 'custom-field.write') && !isLimited(caller);
  return { ...field, actions: mayChange ? ['edit', field.retired ? 'reinstate' : 'retire'] : [] };
}

/** Changes take turns, since each is checked against all the other fields. */
async function othersThan(work: UnitOfWork, id?: string): Promise<CustomFieldEntity[]> {
  assertCompanyWide(work.caller, 'change custom fields');
  await work.lockName('custom fields');
  return (await select(work.db, CustomFieldEntity).getMany()).filter((field) => field.id !== id);
}

async function setRetired(work: UnitOfWork, input: Input<Fields['retire']>, retired: boolean): Promise<CustomField> {
  const others = await othersThan(work, input.id);
  const field = assign(await work.lock(CustomFieldEntity, input), { retired });
  if (!retired) assertSound(field, others);
  return show(await work.save(field, retired ? 'retired' : 'reinstated'), work.caller);
}

@Controller()
export class CustomFieldHandlers {
  @Handles(customFields.list)
  list(input: Input<Fields['list']>, call: Call): Promise<Page<CustomField>> {
    const query = select(call.db, CustomFieldEntity);
    search(query, input.q, ['record.label', 'record.key']);
    filter(query, { 'record.record_type = :value': input.recordType, 'record.retired = :value': input.retired });
    return paginate(call, query, input, {
      sorts: { recordType: 'record.record_type', label: 'record.label' },
      toRow: (field) => show(field, call.caller),
    });
  }

  @Handles(customFields.get)
  async get({ id }: Input<Fields['get']>, call: Call): Promise<CustomField> {
    return show(await call.get(CustomFieldEntity, id), call.caller);
  }

  @Handles(customFields.create)
  async create(draft: Input<Fields['create']>, work: UnitOfWork): Promise<CustomField> {
    const others = await othersThan(work);
    const siblings = others.filter(({ recordType }) => recordType === draft.recordType);
    const field = assign(new CustomFieldEntity(), { ...draft, key: draft.key ?? keyFor(draft.label, siblings) });
    assertSound(field, others);
    return show(await work.save(field), work.caller);
  }

  @Handles(customFields.update)
  async update({ id, version, choices, ...changes }: Input<Fields['update']>, work: UnitOfWork): Promise<CustomField> {
    const others = await othersThan(work, id);
    const field = assign(await work.lock(CustomFieldEntity, { id, version }), changes);
    if (choices) field.offer(choices);
    assertSound(field, others);
    return show(await work.save(field), work.caller);
  }

  @Handles(customFields.retire)
  retire(input: Input<Fields['retire']>, work: UnitOfWork): Promise<CustomField> {
    return setRetired(work, input, true);
  }

  @Handles(customFields.reinstate)
  reinstate(input: Input<Fields['reinstate']>, work: UnitOfWork): Promise<CustomField> {
    return setRetired(work, input, false);
  }
}
