import { Button, type ButtonProps } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { SideSheet } from './overlays';

interface SheetButtonProps extends Pick<ButtonProps, 'size' | 'variant'> {
  label: string;
  icon?: ReactNode;
  title?: string;
  startsOpen?: boolean;
  children: (close: () => void) => ReactNode;
}

/** Opens a form that is too long for a dialog. */
export function SheetButton({
  label,
  icon,
  title = label,
  startsOpen = false,
  children,
  ...look
}: SheetButtonProps): ReactElement {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="outline" {...look} onClick={() => setIsOpen(true)}>
        {icon}
        {label}
      </Button>
      {isOpen && (
        <SideSheet title={title} onClose={close}>
          {children(close)}
        </SideSheet>
      )}
    </>
  );
}
