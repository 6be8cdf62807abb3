import { Button, type ButtonProps } from '@chakra-ui/react';
import type { Operation } from '@fairlead/contracts';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download } from '../api/download';

interface FileButtonProps extends Pick<ButtonProps, 'variant' | 'size'> {
  operation: Operation;
  input: object;
  fileName: string;
  children: string;
}

/** Saves what an operation gives, such as a PDF. */
export function FileButton({ operation, input, fileName, children, ...look }: FileButtonProps): ReactElement {
  return (
    <Button variant="ghost" {...look} onClick={() => void download(operation, input, fileName)}>
      <Download /> {children}
    </Button>
  );
}
