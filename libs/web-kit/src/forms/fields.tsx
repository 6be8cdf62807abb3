import { Field, type InputProps, NativeSelect, Textarea } from '@chakra-ui/react';
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { type ControllerRenderProps, useController } from 'react-hook-form';
import { useToday } from '../api/profile';
import { swapDecimalMark } from './form-values';
import type { Option } from './options';
import { useShownField } from './shown-fields';
import { SuggestingInput, type Suggestion } from './suggesting-input';

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
}

type Control<Value> = Omit<ControllerRenderProps, 'value'> & { value: Value };

/** In a line grid the column headings do the labels' work, except on a phone. */
export const InLineGrid = createContext(false);

/** A form's control with its label, hint and error. */
export function Labelled<Value>(
  props: FieldProps & { options?: readonly Option[]; children: (control: Control<Value>) => ReactNode },
): ReactElement {
  const { name, label, hint, options, children } = props;
  useShownField(name, label, options);
  const { field, fieldState } = useController({ name });
  const inGrid = use(InLineGrid);
  return (
    <Field.Root invalid={fieldState.invalid} gap="1" minW="0">
      <Field.Label {...(inGrid && { md: { srOnly: true }, fontSize: 'xs', color: 'fg.muted' })}>{label}</Field.Label>
      {children(field)}
      {hint && !fieldState.invalid && <Field.HelperText>{hint}</Field.HelperText>}
      <Field.ErrorText>{fieldState.error?.message}</Field.ErrorText>
    </Field.Root>
  );
}

type InputLook = Pick<InputProps, 'type' | 'autoComplete' | 'autoFocus' | 'placeholder' | 'max' | 'inputMode'>;

interface Suggesting {
  suggestions?: readonly Suggestion[];
}

export function TextField({ name, label, hint, ...look }: FieldProps & InputLook & Suggesting): ReactElement {
  return (
    <Labelled<string> name={name} label={label} hint={hint}>
      {(control) => <SuggestingInput {...look} {...control} />}
    </Labelled>
  );
}

export function NoteField({ rows = 2, ...props }: FieldProps & { rows?: number }): ReactElement {
  return (
    <Labelled<string> {...props}>{(control) => <Textarea size="sm" rows={rows} bg="bg.panel" {...control} />}</Labelled>
  );
}

/** A business date, up to today. */
export function DateField(props: FieldProps): ReactElement {
  return <TextField {...props} type="date" max={useToday()} />;
}

/** `signed` gives a phone a keyboard with a minus. */
export function DecimalField({
  placeholder,
  signed,
  suggestions,
  ...props
}: FieldProps & Pick<InputLook, 'placeholder'> & Suggesting & { signed?: boolean }): ReactElement {
  return (
    <Labelled<string> {...props}>
      {(control) => (
        <SuggestingInput
          {...control}
          suggestions={suggestions}
          inputMode={signed ? 'text' : 'decimal'}
          textAlign="end"
          fontVariantNumeric="tabular-nums"
          placeholder={placeholder}
          value={swapDecimalMark(control.value)}
          onChange={({ target }) => control.onChange(swapDecimalMark(target.value))}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Labelled>
  );
}

export function SelectField({ options, ...props }: FieldProps & { options: readonly Option[] }): ReactElement {
  return (
    <Labelled<string> {...props} options={options}>
      {(control) => (
        <NativeSelect.Root size="sm">
          <NativeSelect.Field bg="bg.panel" {...control}>
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      )}
    </Labelled>
  );
}
