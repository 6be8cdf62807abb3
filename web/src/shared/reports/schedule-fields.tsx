import { formatNames, type MailSchedule, REPORT_MAIL_HOUR, type SavedReport } from '@fairlead/contracts';
import { Callout, FieldRow, optionsOf, SelectField, TextField, useProfile } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';

export const MAILED_EVERY: Record<MailSchedule['every'], string> = {
  day: 'Every day',
  week: 'Every Monday',
  month: 'On the 1st of each month',
};

interface Values {
  name: string;
  every: MailSchedule['every'] | '';
  format: MailSchedule['format'];
}

export function savedValues({ name, schedule }: Pick<SavedReport, 'name' | 'schedule'>): Values {
  return { name, every: schedule?.every ?? '', format: schedule?.format ?? 'xlsx' };
}

export function savedInput({ name, every, format }: Values): Pick<SavedReport, 'name' | 'schedule'> {
  return { name, schedule: every ? { every, format } : null };
}

export function SavedFields({ filters }: Pick<SavedReport, 'filters'>): ReactElement {
  const { email, company } = useProfile();
  const isMailed = Boolean(useWatch<Values>({ name: 'every' }));
  return (
    <>
      <TextField name="name" label="Name" autoFocus />
      <FieldRow>
        <SelectField
          name="every"
          label="Mail it to me"
          options={optionsOf({ '': 'Never', ...MAILED_EVERY })}
          hint={isMailed ? `To ${email}, at ${REPORT_MAIL_HOUR}:00 ${company.timeZone}.` : undefined}
        />
        {isMailed && <SelectField name="format" label="Attached as" options={optionsOf(formatNames)} />}
      </FieldRow>
      {isMailed && (filters.to ?? filters.asOf) && (
        <Callout status="warning">
          Its dates are fixed, so every mail will cover the same days. A period such as “Last month” moves on.
        </Callout>
      )}
    </>
  );
}
