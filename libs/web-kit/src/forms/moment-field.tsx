import { Button, Input } from '@chakra-ui/react';
import { DateTime } from 'luxon';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useCompanyClock } from '../display/times';
import { type FieldProps, Labelled } from './fields';

/** A time on the company's clock. The form holds it as an instant. */
export function MomentField({ hint, ...field }: FieldProps): ReactElement {
  const clock = useCompanyClock();
  const zone = clock.timeZone;
  const typed = useWatch({ name: field.name }) as string | undefined;
  const zoneName = clock.nameAt(typed === '' ? undefined : typed);
  const moment = DateTime.fromISO(typed ?? '', { zone });
  // An hour comes twice on the night that the clocks go back. What is typed is the first.
  const twin = moment.isValid ? moment.getPossibleOffsets().find(({ offset }) => offset !== moment.offset) : undefined;

  return (
    <Labelled<string> {...field} hint={[zoneName && `In ${zoneName}.`, hint].filter(Boolean).join(' ')}>
      {(control) => (
        <>
          <Input
            {...control}
            type="datetime-local"
            max="9999-12-31T23:59"
            value={control.value && DateTime.fromISO(control.value, { zone }).toISO()?.slice(0, 16)}
            onChange={({ target }) =>
              control.onChange(DateTime.fromISO(target.value, { zone }).getPossibleOffsets()[0]?.toUTC().toISO() ?? '')
            }
          />
          {twin && (
            <Button size="xs" variant="outline" onClick={() => control.onChange(twin.toUTC().toISO())}>
              {`Make it ${twin > moment ? 'after' : 'before'} the clocks go back`}
            </Button>
          )}
        </>
      )}
    </Labelled>
  );
}
