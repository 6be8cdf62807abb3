import { Box } from '@chakra-ui/react';
import { documents, type FilledForm, type FormAnswer, NOT_APPLICABLE, type Question } from '@fairlead/contracts';
import { type AskedQuestion, askedOf, isFailure } from '@fairlead/rules';
import { FormButtons, MomentField, Panel, type RowRule, useProfile } from '@fairlead/web-kit';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { sendPhoto } from '../photo-chooser';
import { QuestionField } from './question-field';

type TypedAnswer = Record<keyof FormAnswer, string>;

export interface FillingValues {
  answers: TypedAnswer[];
  at: string;
}

interface Filler {
  questions: Question[];
  values: FillingValues;
  rows: { answers: RowRule<TypedAnswer> };
  /** What one of the two buttons sends. */
  toInput: (finished: boolean) => (values: FillingValues) => object;
  /** Sends the photos that were chosen, once the form is saved. */
  sendPhotos: (filled: FilledForm) => Promise<void>;
  photos: Partial<Record<string, File[]>>;
  setPhotos: (key: string, photos: File[]) => void;
}

/** What a new form and a draft share. There is a row of values for each question, so that an error finds its place. */
export function useFiller(questions: Question[], given: FormAnswer[] = []): Filler {
  const [photos, setPhotos] = useState<Filler['photos']>({});
  const { name } = useProfile();
  const answers = questions.map(({ key, type }) => {
    const answer = given.find((each) => each.key === key);
    return { key, value: answer?.value ?? '', note: answer?.note ?? (type === 'signature' ? name : '') };
  });

  function sent(answer: TypedAnswer): TypedAnswer {
    const { key, value } = answer;
    const question = questions.find((each) => each.key === key);
    const chosen = photos[key]?.length ?? 0;
    // A remark that went out of sight with its failure goes with it.
    const isNoted = question && value && (question.type === 'signature' || isFailure(question, answer));
    return {
      key,
      value: chosen > 0 && value !== NOT_APPLICABLE ? String(Number(value) + chosen) : value,
      note: isNoted ? answer.note : '',
    };
  }

  return {
    questions,
    photos,
    values: { answers, at: '' },
    rows: {
      answers: {
        key: ({ key }) => key,
        name: ({ key }) => questions.find((each) => each.key === key)?.text ?? '',
        fixed: true,
      },
    },
    setPhotos: (key, files) => setPhotos((all) => ({ ...all, [key]: files })),
    toInput: (finished) => (values) => ({ ...values, answers: values.answers.map(sent), finished }),
    async sendPhotos({ id: recordId, answers: kept }) {
      for (const { key, text } of questions.filter((question) => kept.some((answer) => answer.key === question.key))) {
        for (const file of photos[key] ?? [])
          await sendPhoto(
            documents.create,
            { recordId, fileName: file.name, title: text.slice(0, 200), category: 'photo' },
            file,
          );
      }
      setPhotos({});
    },
  };
}

/** The questions that are asked, under their sections. */
export function Sections({
  asked,
  children,
}: {
  asked: AskedQuestion[];
  children: (asked: AskedQuestion) => ReactNode;
}): ReactNode {
  const sections: { key: string; title?: string; lines: AskedQuestion[] }[] = [{ key: '', lines: [] }];
  for (const each of asked) {
    if (each.question.type === 'section')
      sections.push({ key: each.question.key, title: each.question.text, lines: [] });
    else sections.at(-1)?.lines.push(each);
  }
  return sections
    .filter(({ lines }) => lines.length > 0)
    .map(({ key, title, lines }) => (
      <Panel key={key} flush title={title}>
        {lines.map((line) => (
          <Fragment key={line.question.key}>{children(line)}</Fragment>
        ))}
      </Panel>
    ));
}

export function FillingFields({
  filler: { questions, photos, setPhotos },
  whenEmpty,
}: {
  filler: Filler;
  whenEmpty: string;
}): ReactElement {
  const answers = useWatch({ name: 'answers' }) as TypedAnswer[];
  // A form that is published anew under someone's hands takes in its new questions when it is next sent.
  const asked = askedOf(questions, answers)
    .map((each) => ({ ...each, at: answers.findIndex(({ key }) => key === each.question.key) }))
    .filter(({ at }) => at >= 0);
  return (
    <>
      <Sections asked={asked}>
        {(line) => (
          <QuestionField
            asked={line}
            photos={photos[line.question.key] ?? []}
            onPhotos={(files) => setPhotos(line.question.key, files)}
          />
        )}
      </Sections>
      <Box maxW="xs">
        <MomentField name="at" label="Filled in at" hint={whenEmpty} />
      </Box>
      <FormButtons wide submit="Finish" />
    </>
  );
}
