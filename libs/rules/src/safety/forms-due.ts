import type { FilledFormRow, FormDue, FormTemplate, FormTiming, VesselType } from '@fairlead/contracts';
import type { DurationLikeObject } from 'luxon';
import { after, laterOf } from '../calendar';
import type { Joiner } from './drills-due';

const INTERVALS: Partial<Record<FormTiming, DurationLikeObject>> = {
  daily: { days: 1 },
  weekly: { days: 7 },
  monthly: { months: 1 },
  quarterly: { months: 3 },
  yearly: { years: 1 },
};

export function nextFillingOf(due: FormTiming, filledOn: string): string | null {
  const interval = INTERVALS[due];
  return interval ? after(filledOn, interval) : null;
}

export interface FormFacts {
  vessel: { type: VesselType; enteredOn: string };
  forms: readonly Pick<FormTemplate, 'id' | 'name' | 'due' | 'active' | 'vesselTypes' | 'publishedOn'>[];
  filled: readonly Pick<FilledFormRow, 'id' | 'formId' | 'crewId' | 'status' | 'filledOn' | 'at' | 'failures'>[];
  crew: readonly Joiner[];
  today: string;
}

/** When each form is next due aboard one vessel. Only she knows when she sails, so a form for departure is never overdue. */
export function formsDue({ vessel, forms, filled, crew, today }: FormFacts): FormDue[] {
  return forms.flatMap(({ id: formId, name: formName, due, active, vesselTypes, publishedOn }): FormDue[] => {
    if (
      !active ||
      !publishedOn ||
      due === 'on-demand' ||
      (vesselTypes.length > 0 && !vesselTypes.includes(vessel.type))
    )
      return [];
    const row = (
      dueAfter: (last: string | null) => string | null,
      { crewId, crewName }: Partial<Joiner> = {},
    ): FormDue[] => {
      const own = filled.filter((each) => each.formId === formId && (!crewId || each.crewId === crewId));
      const latest = own
        .filter(({ status }) => status === 'finished')
        .sort((a, b) => a.filledOn.localeCompare(b.filledOn) || a.at.localeCompare(b.at))
        .at(-1);
      const lastFilledOn = latest?.filledOn ?? null;
      const [dueOn, draftId] = [dueAfter(lastFilledOn), own.find(({ status }) => status === 'draft')?.id ?? null];
      return dueOn
        ? [
            {
              id: [formId, crewId].join(' '),
              formId,
              formName,
              due,
              crewId,
              crewName,
              lastFilledOn,
              lastFailures: latest?.failures ?? 0,
              dueOn,
              overdue: dueOn < today,
              draftId,
            },
          ]
        : [];
    };

    if (due === 'before-departure') return row(() => today);
    if (due !== 'on-joining') return row((last) => nextFillingOf(due, last ?? laterOf(publishedOn, vessel.enteredOn)));
    return crew.flatMap((person) =>
      row((last) => (last && last >= person.joinedOn ? null : laterOf(person.joinedOn, publishedOn)), person),
    );
  });
}
