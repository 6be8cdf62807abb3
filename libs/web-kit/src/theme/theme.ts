import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';
import { chakraDefaults } from './chakra-defaults';
import { touchTargets } from './touch-targets';

type Token = Record<'value', string>;

const tokens = <Name extends string>(values: Record<Name, string>): Record<Name, Token> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])) as Record<Name, Token>;

const byMode = (light: string, dark: string): { value: { _light: string; _dark: string } } => ({
  value: { _light: light, _dark: dark },
});

const font = '"Inter Variable", system-ui, sans-serif';

const config = defineConfig({
  globalCss: {
    ...touchTargets,
    html: { colorPalette: 'sea', '--bottom-bar': '0px' },
    // Toasts, and whatever else stays at the foot of the window, keep clear of the bar of those aboard.
    'html:has([data-bottom-bar])': { '--bottom-bar': { base: '{sizes.14}', lg: '0px' } },
    body: { bg: 'bg.canvas', fontSize: 'sm', fontFeatureSettings: '"cv11"' },
    'a:focus-visible, [tabindex="0"]:focus-visible': {
      outline: '2px solid {colors.sea.focusRing}',
      outlineOffset: '-1px',
    },
  },
  theme: {
    tokens: {
      fonts: tokens({ body: font, heading: font }),
      colors: {
        sea: tokens({
          50: '#eef6fc',
          100: '#d9eaf7',
          200: '#b3d4ee',
          300: '#82b8e2',
          400: '#4a94cf',
          500: '#2274b5',
          600: '#125c98',
          700: '#0e4a7b',
          800: '#103d63',
          900: '#11304b',
          950: '#0b1f32',
        }),
      },
    },
    semanticTokens: {
      colors: {
        bg: {
          DEFAULT: byMode('#ffffff', '#14171c'),
          panel: byMode('#ffffff', '#14171c'),
          canvas: byMode('#fafbfc', '#0e1014'),
          sidebar: byMode('#f3f5f7', '#0a0c0f'),
          subtle: byMode('#f7f8fa', '#191d23'),
          muted: byMode('#eceff3', '#22272f'),
        },
        fg: {
          DEFAULT: byMode('#15191f', '#eceef1'),
          muted: byMode('#545c68', '#9fa7b3'),
          error: byMode('{colors.red.700}', '{colors.red.300}'),
          warning: byMode('{colors.orange.700}', '#f5c871'),
          success: byMode('{colors.green.700}', '{colors.green.300}'),
        },
        border: {
          DEFAULT: byMode('#dfe3e8', '#2a303a'),
          muted: byMode('#ebeef1', '#20252d'),
          tick: byMode('#8b939f', '#6b7482'),
        },
        // In the dark, Chakra's orange is too near its red to tell waiting from wrong.
        orange: {
          fg: byMode('{colors.orange.700}', '#f5c871'),
          subtle: byMode('{colors.orange.100}', '#33270f'),
          muted: byMode('{colors.orange.200}', '#4a3813'),
          emphasized: byMode('{colors.orange.300}', '#6b511a'),
          solid: byMode('{colors.orange.600}', '#e9a62f'),
        },
        sea: {
          solid: byMode('{colors.sea.700}', '{colors.sea.500}'),
          contrast: byMode('#ffffff', '#ffffff'),
          fg: byMode('{colors.sea.600}', '{colors.sea.300}'),
          subtle: byMode('{colors.sea.50}', '{colors.sea.950}'),
          muted: byMode('{colors.sea.100}', '{colors.sea.900}'),
          emphasized: byMode('{colors.sea.200}', '{colors.sea.800}'),
          border: byMode('{colors.sea.300}', '{colors.sea.700}'),
          focusRing: byMode('{colors.sea.500}', '{colors.sea.400}'),
        },
      },
      radii: tokens({ l1: '4px', l2: '6px', l3: '8px' }),
    },
    recipes: {
      button: {
        variants: {
          variant: {
            outline: { color: 'fg', bg: 'bg.panel', borderColor: 'border', _hover: { bg: 'bg.muted' } },
            ghost: { color: 'fg.muted', _hover: { bg: 'bg.muted', color: 'fg' } },
          },
        },
        defaultVariants: { size: 'sm' },
      },
      input: {
        // Those who may only read settings read them in these.
        base: { _disabled: { opacity: '1', color: 'fg.muted' } },
        variants: { variant: { outline: { bg: 'bg.panel' } } },
        defaultVariants: { size: 'sm' },
      },
    },
    slotRecipes: {
      alert: { slots: [], variants: { status: { info: { root: { colorPalette: 'sea' } } } } },
      checkbox: { slots: [], variants: { variant: { solid: { control: { borderColor: 'border.tick' } } } } },
    },
  },
});

export const theme = createSystem(defaultBaseConfig, chakraDefaults, config);
