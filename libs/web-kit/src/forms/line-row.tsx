import { Box, Grid, IconButton } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';

export interface LineColumn {
  header: string;
  /** A CSS grid track. */
  width: string;
  align?: 'end';
  /** Left out on a phone. */
  wideOnly?: boolean;
  /** Takes a whole row on a phone, as the first column does. */
  fullOnPhone?: boolean;
  /** `line` is the form's name for the line, such as `lines.2`. */
  cell: (line: string, index: number) => ReactNode;
}

interface LineRowProps {
  name: string;
  index: number;
  columns: LineColumn[];
  tracks: string;
  onRemove?: (index: number) => void;
}

/** It is not drawn again when a line is added below it, or another line's error comes or goes. */
export const LineRow = memo(function LineRow({ name, index, columns, tracks, onRemove }: LineRowProps): ReactElement {
  return (
    <Grid
      data-line={index}
      role="group"
      aria-label={`Line ${index + 1}`}
      templateColumns={{ base: '1fr 1fr', md: tracks }}
      gap="2"
      px="4"
      py={{ base: '3', md: '1.5' }}
      borderBottomWidth="1px"
      borderColor="border.muted"
    >
      {columns.map(({ header, align, wideOnly, fullOnPhone, cell }, at) => (
        <Box
          key={header}
          hideBelow={wideOnly ? 'md' : undefined}
          minW="0"
          textAlign={{ md: align }}
          gridColumn={{ mdDown: at === 0 || fullOnPhone ? '1 / -1' : 'auto' }}
          _empty={{ mdDown: { display: 'none' } }}
        >
          {cell(`${name}.${index}`, index)}
        </Box>
      ))}
      {onRemove && (
        <IconButton
          aria-label={`Remove line ${index + 1}`}
          variant="ghost"
          justifySelf="end"
          gridColumnEnd="-1"
          onClick={() => onRemove(index)}
        >
          <X />
        </IconButton>
      )}
    </Grid>
  );
});
