import { defineConfig } from '@chakra-ui/react';
import * as chakra from '@chakra-ui/react/theme';

/**
 * Chakra's default theme, with the recipes of only those components that the app uses, since the sign-in page carries
 * all that are named here. A component that has none comes out unstyled.
 */
export const chakraDefaults = defineConfig({
  preflight: true,
  cssVarsPrefix: chakra.cssVarsPrefix,
  cssVarsRoot: chakra.cssVarsRoot,
  globalCss: chakra.globalCss,
  theme: {
    breakpoints: chakra.breakpoints,
    keyframes: chakra.keyframes,
    tokens: chakra.tokens,
    semanticTokens: chakra.semanticTokens,
    textStyles: chakra.textStyles,
    layerStyles: chakra.layerStyles,
    animationStyles: chakra.animationStyles,
    recipes: {
      badge: chakra.badgeRecipe,
      button: chakra.buttonRecipe,
      code: chakra.codeRecipe,
      heading: chakra.headingRecipe,
      icon: chakra.iconRecipe,
      input: chakra.inputRecipe,
      inputAddon: chakra.inputAddonRecipe,
      kbd: chakra.kbdRecipe,
      link: chakra.linkRecipe,
      separator: chakra.separatorRecipe,
      skeleton: chakra.skeletonRecipe,
      spinner: chakra.spinnerRecipe,
      textarea: chakra.textareaRecipe,
    },
    slotRecipes: {
      alert: chakra.alertSlotRecipe,
      checkbox: chakra.checkboxSlotRecipe,
      combobox: chakra.comboboxSlotRecipe,
      dialog: chakra.dialogSlotRecipe,
      drawer: chakra.drawerSlotRecipe,
      field: chakra.fieldSlotRecipe,
      fieldset: chakra.fieldsetSlotRecipe,
      fileUpload: chakra.fileUploadSlotRecipe,
      list: chakra.listSlotRecipe,
      menu: chakra.menuSlotRecipe,
      nativeSelect: chakra.nativeSelectSlotRecipe,
      progress: chakra.progressSlotRecipe,
      qrCode: chakra.qrCodeSlotRecipe,
      table: chakra.tableSlotRecipe,
      toast: chakra.toastSlotRecipe,
    },
  },
});
