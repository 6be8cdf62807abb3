import { code, name, note, oneOf } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { FormTiming } from './forms';
import { Grade } from './non-conformities';
import { Question, QuestionType } from './questions';

const BETWEEN = 'with commas between them, or bars where one has a comma in it';

export const formQuestionImport = importKind({
  name: 'form-questions',
  title: 'Forms and checklists',
  service: 'marine',
  access: 'form.write',
  exportedWith: 'safety.read',
  touches: ['Form'],
  documentBy: 'code',
  columns: [
    {
      header: 'Form',
      field: 'code',
      aliases: ['form code'],
      hint: "The form's code, on each of its rows. A known form gets the questions of the file as its working copy",
    },
    { header: 'Name', field: 'name', aliases: ['form name'], hint: 'Needed for a new form' },
    { header: 'Due', field: 'due', type: 'word', hint: 'On demand, before departure, on joining, or daily to yearly' },
    { header: 'Question', field: 'text', hint: 'Or the heading of a section' },
    {
      header: 'Type',
      field: 'type',
      type: 'word',
      hint: 'Yes no, choice, number, text, photo, signature or section. Yes no when empty',
    },
    { header: 'Optional', field: 'optional', type: 'yes-no', hint: 'It may be left unanswered' },
    { header: 'May not apply', field: 'mayNotApply', type: 'yes-no', hint: 'It takes Not applicable as an answer' },
    { header: 'Choices', field: 'choices', hint: `For a choice, ${BETWEEN}` },
    { header: 'Fails on', field: 'failing', hint: `No, yes, or some of its choices, ${BETWEEN}` },
    { header: 'Unit', field: 'unit', hint: 'For a number' },
    { header: 'Low', field: 'low', type: 'number', hint: 'A number below this fails' },
    { header: 'High', field: 'high', type: 'number', hint: 'A number above this fails' },
    { header: 'Finding', field: 'finding', type: 'word', hint: 'Observation, minor or major, if a failure raises one' },
    { header: 'Work order', field: 'defect', type: 'yes-no', hint: 'A failure raises one' },
    { header: 'Key', field: 'key', hint: 'A short name, needed only where another question depends on this' },
    { header: 'Depends on', field: 'dependsOn', hint: 'The key of an earlier question' },
    { header: 'If answered', field: 'dependsOnAnswer', hint: 'The answer to that one on which this is asked' },
  ],
  row: Question.extend({
    code,
    name: name.optional(),
    due: oneOf(FormTiming).optional(),
    key: code.optional(),
    type: oneOf(QuestionType).optional(),
    choices: note.optional(),
    failing: note.optional(),
    finding: oneOf(Grade).optional(),
  }),
  options: importOptions,
});
