import { isDeepStrictEqual } from 'node:util';
import { type formQuestionImport, Question, splitList } from '@fairlead/contracts';
import { choicesOf } from '@fairlead/rules';
import { refused, type RowOf } from '@fairlead/service-kit';

type Row = RowOf<typeof formQuestionImport>;

function listIn(cell: string): string[] {
  return cell.includes('|') ? cell.split('|').flatMap((each) => each.trim() || []) : splitList(cell);
}

/** An answer as its question spells it, since a file says No where a form says no. */
function asSpelt(typed: string, question?: Parameters<typeof choicesOf>[0]): string | undefined {
  const plain = (answer: string): string => answer.toLowerCase().replaceAll('-', ' ');
  return question && choicesOf(question).find((answer) => plain(answer) === plain(typed));
}

/** A question as a row of the export, which says nothing where the question says nothing. */
export function cellsOf({ choices = [], failing = [], ...question }: Question): Record<string, string | boolean> {
  const cells = { ...question, choices: choices.join(' | '), failing: failing.join(' | ') };
  return Object.fromEntries(Object.entries(cells).flatMap(([field, cell]) => (cell ? [[field, cell]] : [])));
}

/** A row with no key takes that of the stored question with its words, so that a file can be sent twice. */
function keyFor({ key, text }: Row, stored: readonly Question[], taken: ReadonlySet<string>): string {
  const kept = key ?? stored.find((each) => each.text === text && !taken.has(each.key))?.key;
  if (kept) return kept;
  let number = 1;
  while (taken.has(`q${number}`) || stored.some((each) => each.key === `q${number}`)) number += 1;
  return `q${number}`;
}

/** The questions that a form's rows give. One that says what a stored one says is that stored one. */
export function questionsFrom(rows: readonly Row[], stored: readonly Question[]): Question[] {
  const taken = new Set(rows.flatMap(({ key }) => key ?? []));
  const questions: Question[] = [];
  for (const [at, row] of rows.entries()) {
    const { type = 'yes-no', failing, dependsOn, dependsOnAnswer } = row;
    const own = { type, choices: row.choices ? listIn(row.choices) : undefined };
    const earlier = questions.find(({ key }) => key === dependsOn);
    const { data: question, error } = Question.safeParse({
      ...row,
      ...own,
      key: keyFor(row, stored, taken),
      failing: failing && (asSpelt(failing, own) ? [failing] : listIn(failing)).map((it) => asSpelt(it, own) ?? it),
      dependsOnAnswer: dependsOnAnswer && (asSpelt(dependsOnAnswer, earlier) ?? dependsOnAnswer),
    });
    if (error) throw refused('bad-question', error.issues[0]?.message ?? '', `lines.${at}.choices`);
    taken.add(question.key);
    questions.push(stored.find((each) => isDeepStrictEqual(cellsOf(each), cellsOf(question))) ?? question);
  }
  return questions;
}
