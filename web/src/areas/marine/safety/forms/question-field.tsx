import { Box } from '@chakra-ui/react';
import { inWords, NOT_APPLICABLE, type Question } from '@fairlead/contracts';
import { type AskedQuestion, answerInWords, isFailure, limitsInWords } from '@fairlead/rules';
import { DecimalField, Muted, NoteField, TextField, useShownField } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { AnswerButtons, ChecklistLine } from '../../../../shared/safety/answer-buttons';
import { PhotoChooser } from '../photo-chooser';
import { SignaturePad } from '../../../../shared/signature-pad';

interface QuestionFieldProps {
  asked: AskedQuestion;
  photos: File[];
  onPhotos: (photos: File[]) => void;
}

export function consequenceOf({ finding, defect }: Question): string {
  const raised = [
    finding && (finding === 'observation' ? 'an observation' : `a ${finding} non-conformity`),
    defect && 'a work order',
  ]
    .filter(Boolean)
    .join(' and ');
  return raised && `This raises ${raised}${finding === 'major' ? ', and stops her' : ''}.`;
}

/** One question of a form that is being filled in. */
export function QuestionField({ asked: { question, answer, at }, photos, onPhotos }: QuestionFieldProps): ReactElement {
  const { type, text, unit, optional } = question;
  const [name, noteName] = [`answers.${at}.value`, `answers.${at}.note`];
  const { field, fieldState } = useController({ name });
  const value = answer.value ?? '';
  const applies = value !== NOT_APPLICABLE;
  const isTyped = applies && (type === 'number' || type === 'text');
  useShownField(name, text);

  return (
    <ChecklistLine
      text={optional ? `${text} (optional)` : text}
      error={isTyped ? undefined : fieldState.error?.message}
      answer={<AnswerButtons question={question} value={value} onChange={field.onChange} />}
    >
      {applies && type === 'number' && (
        <Box maxW="xs">
          <DecimalField
            name={name}
            label={unit ? `In ${unit}` : 'Figure'}
            signed={!question.low || Number(question.low) < 0}
            hint={inWords(limitsInWords(question).replaceAll('-', '−'))}
          />
        </Box>
      )}
      {applies && type === 'text' && <NoteField name={name} label="Answer" />}
      {applies && type === 'photo' && (
        <>
          {value && <Muted>{answerInWords(question, answer)} added before</Muted>}
          <PhotoChooser photos={photos} onChange={onPhotos} />
        </>
      )}
      {applies && type === 'signature' && (
        <>
          <SignaturePad value={value} onChange={field.onChange} />
          <Box maxW="sm">
            <TextField name={noteName} label="Name" />
          </Box>
        </>
      )}
      {isFailure(question, answer) && (
        <NoteField name={noteName} label="What is wrong" hint={consequenceOf(question)} />
      )}
    </ChecklistLine>
  );
}
