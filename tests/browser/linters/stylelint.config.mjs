/**
 * Refuses styles that iOS 15.4, Chromium 102 or Firefox 115 lacks.
 *
 * All three have whatever was in every engine by the end of 2021. They also have the later features that are listed
 * here, except `overscroll-behavior`, without which iOS 15 looks the same.
 */
export default {
  plugins: ["stylelint-plugin-use-baseline"],
  rules: {
    "plugin/use-baseline": [
      true,
      {
        available: 2021,
        ignoreSelectors: ["backdrop", "focus-visible"],
        ignoreProperties: {
          "/^(accent-color|appearance|color-scheme|contain|outline|overflow-wrap|overscroll-behavior)$/": ["/.+/"],
        },
      },
    ],
    // The plugin does not see these.
    "media-feature-range-notation": "prefix",
    "max-nesting-depth": 0,
    "declaration-property-value-disallowed-list": { "/.*/": ["/\\b(subgrid|safe(?!-))\\b/"] },
    "selector-disallowed-list": ["/:nth-(last-)?child\\([^)]* of /"],
  },
};
