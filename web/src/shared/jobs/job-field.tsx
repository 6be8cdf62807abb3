import { type JobRow, jobs } from '@fairlead/contracts';
import { type FieldProps, PickerField, type PickerSource, useMay } from '@fairlead/web-kit';
import type { ReactNode } from 'react';

export const jobSource: PickerSource = {
  list: jobs.list,
  toChoice: ({ id, number, title }: JobRow) => ({ id, label: number, detail: title }),
};

export function JobField(props: FieldProps): ReactNode {
  return useMay()('job.read') && <PickerField {...props} source={jobSource} placeholder="None" />;
}
