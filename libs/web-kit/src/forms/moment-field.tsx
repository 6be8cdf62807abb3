import { Input } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { type FieldProps, Labelled } from './fields';

const MINUTE_MS = 60_000;

/** A time on this device's clock. The form holds it as an instant. */
export function MomentField(props: FieldProps): ReactElement {
  const local = (at: Date): string => new Date(+at - at.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
  return (
    <Labelled<string> {...props}>
      {(control) => (
        <Input
          {...control}
          type="datetime-local"
          max="9999-12-31T23:59"
          value={control.value && local(new Date(control.value))}
          onChange={({ target }) => control.onChange(target.value && new Date(target.value).toISOString())}
        />
      )}
    </Labelled>
  );
}
