import { formQuestionImport, MAX_QUESTIONS } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  type Call,
  countsOf,
  Exports,
  havingCode,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  select,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertMaySetRules } from '../../rules/fleet-wide';
import { FormEntity } from './form.entity';
import { saveForm } from './forms.handlers';
import { cellsOf, questionsFrom } from './question-rows';

type Kind = typeof formQuestionImport;

/** A file changes only working copies. Each is published on its page, by someone who has read it. */
@Controller()
export class FormImportHandlers {
  @Imports(formQuestionImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    assertMaySetRules(work.caller);
    const outcomes = await batch.acceptDocuments(
      ['name', 'due'],
      async ({ code, name, due }, rows): Promise<Outcome> => {
        if (rows.length > MAX_QUESTIONS)
          throw refused('line-count', `Give at most ${MAX_QUESTIONS} questions.`, 'code');
        const [found] = await work.lockAll(FormEntity, ...havingCode([code]));
        if (!found && !name) throw refused('name-required', `${code} is a new form. Give its name.`, 'name');
        const form = found ?? assign(new FormEntity(), { code });
        await saveForm(work, assign(form, { name, due, questions: questionsFrom(rows, form.questions) }));
        return found ? 'updated' : 'created';
      },
    );
    return countsOf(outcomes);
  }

  @Exports(formQuestionImport)
  async *export({ db }: Call): StoredRows<Kind> {
    for (const { code, name, due, questions } of await select(db, FormEntity).orderBy('record.code').getMany())
      yield questions.map((question) => ({ code, name, due, ...cellsOf(question) }));
  }
}
