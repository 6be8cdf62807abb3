import type { FieldError, Operation, Output, ProblemDocument, Sent } from '@fairlead/contracts';
import { nanoid } from '@reduxjs/toolkit';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { type FieldErrors, type FieldValues, get, set, useForm, type UseFormReturn } from 'react-hook-form';
import { write } from '../api/operations';
import { asProblem, isRetryable } from '../api/problem';
import { drafts } from './drafts';
import { toSent } from './form-values';

interface Options<Op extends Operation, Values> {
  operation: Op;
  /** Named as the operation's input is, so that errors find their fields. */
  values: Values;
  /** Reshapes the values where the form and the input differ. */
  toInput?: (values: Values) => object;
  /** The form's name for a field of the input, where the two differ. */
  fieldOf?: (path: string) => string;
  /** The record being edited, as it is now. */
  record?: { id: string; version: number };
  /** Keeps what is typed on the device under this name until it is sent. */
  draftName?: string;
  onDone: (output: Output<Op>) => unknown;
  /** Takes the place of the message above the form's buttons. */
  onProblem?: (problem: ProblemDocument) => void;
}

export interface OperationForm {
  fields: UseFormReturn;
  submit: () => Promise<void>;
  problem?: ProblemDocument;
  /** Leaving now would lose something. */
  hasUnsaved: boolean;
  /** Present when the form opened with what was typed earlier. */
  discardDraft?: () => void;
}

function toFieldErrors(errors: FieldError[]): FieldErrors {
  const byField = {};
  for (const { path = 'root', message } of errors.toReversed()) set(byField, path, { type: 'invalid', message });
  return byField;
}

/** A form that checks itself with its operation's contract, sends it, and puts the server's errors on their fields. */
export function useOperationForm<Op extends Operation, Values extends FieldValues>(
  options: Options<Op, Values>,
): OperationForm {
  const [problem, setProblem] = useState<ProblemDocument>();
  const { operation, values, toInput, record, draftName, onDone, onProblem = setProblem } = options;
  const { fieldOf = (path: string) => path } = options;
  const [draft, setDraft] = useState(() => (draftName ? drafts.load<Values>(draftName) : null));
  const [idempotencyKey, setIdempotencyKey] = useState(() => draft?.idempotencyKey ?? nanoid());
  const [isSent, setIsSent] = useState(false);

  // Edits are made against the version that was opened. Once told of a conflict, the user may overrule it.
  const [openedVersion, setOpenedVersion] = useState(record?.version);
  if (problem?.code === 'stale-version' && openedVersion !== record?.version) setOpenedVersion(record?.version);

  const inputOf = (typed: FieldValues): Record<string, unknown> =>
    toSent(operation, {
      ...(toInput?.(typed as Values) ?? typed),
      ...(record && { id: record.id, version: openedVersion }),
    });

  const fields = useForm({
    defaultValues: (draft?.values ?? values) as FieldValues,
    resolver: (typed) => {
      const issues = operation.input.safeParse(inputOf(typed)).error?.issues;
      if (!issues) return { values: typed, errors: {} };
      return {
        values: {},
        errors: toFieldErrors(issues.map(({ path, message }) => ({ path: fieldOf(path.join('.')), message }))),
      };
    },
  });

  useEffect(() => {
    if (!draftName || isSent) return;
    return fields.subscribe({
      formState: { values: true },
      callback: ({ values: typed, name }) => {
        if (name) drafts.save(draftName, { values: typed, idempotencyKey });
      },
    });
  }, [fields, draftName, idempotencyKey, isSent]);

  async function send(typed: FieldValues): Promise<void> {
    setProblem(undefined);
    if (draftName) drafts.save(draftName, { values: typed, idempotencyKey });
    try {
      const output = await write(operation, inputOf(typed) as Sent<Op>, { idempotencyKey });
      if (draftName) drafts.discard(draftName);
      // The guard against leaving must be gone before `onDone` navigates.
      flushSync(() => setIsSent(true));
      await onDone(output);
    } catch (error) {
      const refusal = asProblem(error);
      onProblem(refusal);
      for (const { path = '', message } of refusal.errors ?? []) {
        const field = fieldOf(path);
        if (get(typed, field) !== undefined) fields.setError(field, { message }, { shouldFocus: true });
      }
      // With no answer the first try may have gone through, so only a definite refusal frees the key.
      if (isRetryable(refusal)) return;
      const next = nanoid();
      setIdempotencyKey(next);
      if (draftName) drafts.save(draftName, { values: typed, idempotencyKey: next });
    }
  }

  function discardDraft(): void {
    fields.reset(values);
    if (draftName) drafts.discard(draftName);
    setDraft(null);
    setIdempotencyKey(nanoid());
  }

  return {
    fields,
    submit: fields.handleSubmit(send),
    problem,
    hasUnsaved: fields.formState.isDirty && !isSent && !draftName,
    discardDraft: draft ? discardDraft : undefined,
  };
}
