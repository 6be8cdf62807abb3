import { NOT_APPLICABLE, type Question } from '@fairlead/contracts';
import { refused } from '../problem';
import { choicesOf } from './answers';

function faultOf(
  question: Question,
  earlier: readonly Question[],
): [field: keyof Question, message: string] | undefined {
  const { key, type, choices = [], failing = [], low, high, dependsOn, dependsOnAnswer, finding, defect } = question;
  if (earlier.some((each) => each.key === key)) return ['key', 'An earlier question has this key.'];
  if (type === 'choice' && (choices.length < 2 || new Set(choices).size < choices.length))
    return ['choices', 'Give two or more different choices.'];
  if (failing.some((each) => each === NOT_APPLICABLE || !choicesOf(question).includes(each)))
    return ['failing', 'Only one of its own answers can fail.'];
  if (low && high && Number(low) > Number(high)) return ['high', `It can't be below ${low}.`];

  const canFail = type === 'number' ? Boolean(low ?? high) : failing.length > 0;
  if ((finding ?? defect) && !canFail)
    return ['finding', 'It raises something only if it can fail. Give its limits, or the answers that fail.'];
  if (!dependsOn) return undefined;
  const other = earlier.find((each) => each.key === dependsOn);
  if (!other) return ['dependsOn', 'It can depend only on a question that comes before it.'];
  return choicesOf(other).includes(dependsOnAnswer ?? '')
    ? undefined
    : ['dependsOnAnswer', `Choose one of the answers to "${other.text}".`];
}

/** Refuses questions that could not be filled in as their author means. */
export function assertWellBuilt(questions: readonly Question[]): void {
  questions.forEach((question, at) => {
    const fault = faultOf(question, questions.slice(0, at));
    if (fault) throw refused('bad-question', fault[1], `questions.${at}.${fault[0]}`);
  });
}
