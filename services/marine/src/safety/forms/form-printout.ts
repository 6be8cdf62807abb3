import { documents, type FilledForm, inWords } from '@fairlead/contracts';
import {
  answerInWords,
  askedOf,
  type AskedQuestion,
  isFailure,
  lackOfPhotosInWords,
  photosLacking,
} from '@fairlead/rules';
import { type Call, MUTED, type Printed, printedFacts, type Printout } from '@fairlead/service-kit';
import { drawnSignature } from '../../printing/drawn-signature';
import { shipsTime } from '../../permits/times';
import { section } from '../../printing/section';

/** The path holds only letters and digits, as its answer was checked. */
function printedAnswer({ question, answer }: AskedQuestion): Printed {
  const words = answerInWords(question, answer);
  if (question.type === 'signature' && answer.value?.startsWith('M')) return [drawnSignature(answer.value), words];
  return [
    isFailure(question, answer) ? { text: `${words}: failed`, bold: true } : words,
    { text: answer.note ?? '', color: MUTED },
  ];
}

type Answered = Pick<FilledForm, 'id' | 'formName' | 'formVersion' | 'questions' | 'answers'>;

/** Whoever may read the form may know how many of its photos there are. */
async function printedLackOfPhotos(call: Call, filled: Answered): Promise<Printed[]> {
  if (photosLacking(filled, 0) === 0) return [];
  const { caller } = call;
  const { total } = await call
    .onBehalfOf({ ...caller, permissions: [...caller.permissions, 'document.read'] })
    .ask(documents.list, documents.list.input.parse({ recordId: filled.id, category: 'photo', limit: 1 }));
  const lacking = photosLacking(filled, total);
  return lacking > 0 ? [{ text: `${lackOfPhotosInWords(lacking)}.`, bold: true, marginTop: 6 }] : [];
}

/** A table for each section. */
export async function printedAnswers(call: Call, filled: Answered): Promise<Printed[]> {
  const { formName, formVersion, questions, answers } = filled;
  const sections = [{ title: `${formName}, version ${formVersion}`, rows: [] as AskedQuestion[] }];
  for (const asked of askedOf(questions, answers)) {
    if (asked.question.type === 'section') sections.push({ title: asked.question.text, rows: [] });
    else sections.at(-1)?.rows.push(asked);
  }
  const tables = sections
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
  return [...tables, ...(await printedLackOfPhotos(call, filled))];
}

export async function filledFormPrintout(call: Call, filled: FilledForm): Promise<Printout> {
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
        When: shipsTime(call, at),
        By: filledBy.name,
        About: crewName,
        For: subject?.label,
      }),
      ...(await printedAnswers(call, filled)),
    ],
  };
}
