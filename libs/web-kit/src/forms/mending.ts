import { nanoid } from '@reduxjs/toolkit';
import { get } from 'react-hook-form';
import type { Typing } from '../api/typing';
import { DraftStore } from './drafts';
import { isChoice } from './form-values';
import { changesOnly, type Fields, type RowRules } from './merge';
import type { Option } from './options';
import type { ShownFields } from './shown-fields';

const MEND = 'mend';

function textOf(value: unknown, options: readonly Option[] = []): string {
  if (typeof value === 'boolean') return value ? 'Yes' : '';
  if (typeof value === 'string') return value && (options.find((option) => option.value === value)?.label ?? value);
  return value instanceof Object && isChoice(value) ? value.label : '';
}

/** The fields on screen that hold something, each under its label, and that of its row. */
export function typedLines(values: Fields, base: Fields, shown: ShownFields, rows: RowRules = {}): Typing['typed'] {
  const fields = [...shown].map(([path, { label, options }]) => {
    const [list = '', at] = path.split('.');
    const row: unknown = /^\d+$/.test(at ?? '') && get(values, `${list}.${at ?? ''}`);
    const rowName = row && (rows[list]?.name(row as never) || `Line ${Number(at) + 1}`);
    return { label: [rowName, label].filter(Boolean).join(', '), text: textOf(get(values, path), options) };
  });
  // Rows that are drawn as a picture, as hours of rest are, have no fields.
  const changed = changesOnly(base, values, rows).mine;
  const drawn = Object.entries(rows).flatMap(([list, rule]) =>
    rule?.whole && ![...shown.keys()].some((path) => path.startsWith(list))
      ? ((changed[list] ?? []) as never[]).map((row) => ({ label: rule.name(row), text: rule.whole?.(row) ?? '' }))
      : [],
  );
  return [...fields, ...drawn].filter(({ text }) => text);
}

function draftOfMending(draftName: string, stepId: string): DraftStore {
  return new DraftStore(`${draftName} mending ${stepId}`);
}

/** Lays a refused step out as a draft of its own, beside any other of its form, and returns where that opens. */
export function beginMending(
  stepId: string,
  { address, draftName, values, base }: NonNullable<Typing['form']>,
): string {
  const drafts = draftOfMending(draftName, stepId);
  if (!drafts.load()) drafts.save({ values, base, idempotencyKey: nanoid() });
  const url = new URL(address, location.origin);
  url.searchParams.set(MEND, stepId);
  return url.pathname + url.search;
}

export function endMending(stepId: string, draftName: string): void {
  draftOfMending(draftName, stepId).discard();
}

/** The step that the address says this form is to mend, if it is one of its own. */
export function mendingOf(draftName: string | undefined): { stepId: string; drafts: DraftStore } | undefined {
  const stepId = new URLSearchParams(location.search).get(MEND);
  const drafts = stepId && draftName ? draftOfMending(draftName, stepId) : undefined;
  return stepId && drafts?.load() ? { stepId, drafts } : undefined;
}
