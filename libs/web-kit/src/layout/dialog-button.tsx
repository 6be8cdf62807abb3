import { Button, type ButtonProps } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { mendingOf } from '../forms/mending';
import { Modal } from './overlays';

interface DialogButtonProps extends Pick<ButtonProps, 'size' | 'variant'> {
  label: string;
  title: string;
  /** A dialog that is open stays open when its button goes. */
  offered?: boolean;
  wide?: boolean;
  /** The draft of its form. The dialog opens by itself when a refused step is to be mended there. */
  draftName?: string;
  children: (close: () => void) => ReactNode;
}

/** For a small change to something that has no address of its own. */
export function DialogButton({
  label,
  title,
  offered = true,
  wide,
  draftName,
  children,
  ...look
}: DialogButtonProps): ReactElement {
  const [isOpen, setIsOpen] = useState(() => mendingOf(draftName) !== undefined);
  const close = (): void => setIsOpen(false);
  return (
    <>
      {offered && (
        <Button variant="outline" size="xs" {...look} onClick={() => setIsOpen(true)}>
          {label}
        </Button>
      )}
      {isOpen && (
        <Modal title={title} wide={wide} onClose={close}>
          {children(close)}
        </Modal>
      )}
    </>
  );
}
