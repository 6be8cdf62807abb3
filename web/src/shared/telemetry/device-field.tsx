import { devices } from '@fairlead/contracts';
import { choiceOf, type FieldProps, PickerField, type PickerSource } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export const deviceSource: PickerSource = { list: devices.list, filters: { active: true }, toChoice: choiceOf };

/** A missing device is added on its own page, where its token is shown. */
export function DeviceField(props: FieldProps & { placeholder?: string }): ReactElement {
  return <PickerField {...props} source={deviceSource} />;
}
