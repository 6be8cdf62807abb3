import { type FilledForm, inWords, SIGNATURE_BOX } from '@fairlead/contracts';
import { answerInWords, askedOf, type AskedQuestion, isFailure } from '@fairlead/rules';
import { type Context, INK, MUTED, type Printed, printedFacts, type Printout } from '@fairlead/service-kit';
import { shipsTime } from '../../permits/times';
import { section } from '../../printing/section';

/** The path holds only letters and digits, as its answer was checked. */
function drawn(path: string): Printed {
  const { width, height } = SIGNATURE_BOX;
  return {
    svg: `<svg viewBox="0 0 ${width} ${height}"><path d="${path}" fill="none" stroke="${INK}" stroke-width="2"/></svg>`,
    width: 120,
  };
}

function printedAnswer({ question, answer }: AskedQuestion): Printed {
  const words = answerInWords(question, answer);
  if (question.type === 'signature' && answer.value?.startsWith('M')) return [drawn(answer.value), words];
  return [
    isFailure(question, answer) ? { text: `${words}: failed`, bold: true } : words,
    { text: answer.note ?? '', color: MUTED },
  ];
}

/** A table for each section. */
export function printedAnswers({
  formName,
  formVersion,
  questions,
  answers,
}: Pick<FilledForm, 'formName' | 'formVersion' | 'questions' | 'answers'>): Printed[] {
  const sections = [{ title: `${formName}, version ${formVersion}`, rows: [] as AskedQuestion[] }];
  for (const asked of askedOf(questions, answers)) {
    if (asked.question.type === 'section') sections.push({ title: asked.question.text, rows: [] });
    else sections.at(-1)?.rows.push(asked);
  }
  return sections
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, rows }) =>
      section(
        title,
        rows,
        [
          { header: 'Question', cell: ({ question }) => question.text },
          { header: 'Answer', width: 190, cell: printedAnswer },
        ],
        '',
      ),
    );
}

export function filledFormPrintout(context: Context, filled: FilledForm): Printout {
  const { number, formName, formVersion, status, vesselName, at, filledBy, crewName, subject } = filled;
  return {
    title: 'Filled form',
    number,
    watermark: status === 'finished' ? undefined : inWords(status),
    content: [
      { text: formName, fontSize: 13, bold: true, marginBottom: 10 },
      printedFacts({
        Vessel: vesselName,
        Version: String(formVersion),
        When: shipsTime(context, at),
        By: filledBy.name,
        About: crewName,
        For: subject?.label,
      }),
      ...printedAnswers(filled),
    ],
  };
}
