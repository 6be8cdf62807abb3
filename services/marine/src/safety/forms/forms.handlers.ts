import { type FormTemplate, formTemplates, type Input } from '@fairlead/contracts';
import { assertWellBuilt } from '@fairlead/rules';
import {
  assign,
  conflict,
  Handles,
  refused,
  saveMaster,
  select,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { assertMaySetRules } from '../../rules/fleet-wide';
import { FilledFormEntity, FormEntity, settleFillings } from './form.entity';

type Of<Verb extends keyof typeof formTemplates> = Input<(typeof formTemplates)[Verb]>;

function show(form: FormEntity, { caller }: UnitOfWork): FormTemplate {
  return { ...showMaster(form, caller, 'form.write'), hasChanges: form.hasChanges };
}

export async function saveForm(work: UnitOfWork, form: FormEntity): Promise<FormTemplate> {
  assertMaySetRules(work.caller);
  assertWellBuilt(form.questions);
  const { id } = await saveMaster(work, form);
  const filled = await select(work.db, FilledFormEntity, { formId: id, vesselId: Not(IsNull()) })
    .select('DISTINCT record.vessel_id', 'vesselId')
    .getRawMany<{ vesselId: string }>();
  for (const { vesselId } of filled) await settleFillings(work, vesselId, id);
  return show(form, work);
}

/** Building a form changes only its working copy. People fill in the versions that are published. */
@Controller()
export class FormHandlers {
  @Handles(formTemplates.create)
  create(draft: Of<'create'>, work: UnitOfWork): Promise<FormTemplate> {
    return saveForm(work, assign(new FormEntity(), draft));
  }

  @Handles(formTemplates.update)
  async update({ id, version, ...changes }: Of<'update'>, work: UnitOfWork): Promise<FormTemplate> {
    return saveForm(work, assign(await work.lock(FormEntity, { id, version }), changes));
  }

  @Handles(formTemplates.publish)
  async publish(input: Of<'publish'>, work: UnitOfWork): Promise<FormTemplate> {
    assertMaySetRules(work.caller);
    const form = await work.lock(FormEntity, input);
    const { id, name, questions, publishedVersion } = form;
    if (questions.every(({ type }) => type === 'section'))
      throw refused('no-questions', `${name} has no question yet. Add one first.`);
    if (!form.hasChanges)
      throw conflict('wrong-state', `Version ${publishedVersion} of ${name} has these questions already.`);

    assign(form, {
      publishedVersion: publishedVersion + 1,
      published: questions,
      publishedOn: form.publishedOn ?? work.today,
    });
    await work.db.query('INSERT INTO form_versions VALUES ($1, $2, $3)', [
      id,
      form.publishedVersion,
      JSON.stringify(questions),
    ]);
    return show(await work.save(form, 'published'), work);
  }
}
