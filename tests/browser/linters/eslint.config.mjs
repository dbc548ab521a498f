/** Refuses scripts that iOS 15.4, Chromium 102 or Firefox 115 cannot run. */

import compat from "eslint-plugin-compat";

/** The plugin knows no types, so it misses the methods of elements and arrays, and some static ones. */
const NEWER_MEMBERS = /^(checkVisibility|(show|hide|toggle)Popover|requestSubmit|aria[A-Z]\w+|toSorted|toReversed|toSpliced|with|groupBy|withResolvers|canParse)$/;

export default [
  {
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    settings: { targets: ["ios_saf 15.4", "chrome 102", "firefox 115"], lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        { selector: `MemberExpression[property.name=${NEWER_MEMBERS}]`, message: "One of the oldest browsers lacks this." },
        { selector: "MemberExpression[object.name=AbortSignal]", message: "Use an AbortController." },
        { selector: "Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/]", message: "Use a flag from lib/flags.js." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/], StaticBlock", message: "iOS 15.4 cannot parse this." },
      ],
    },
  },
  { files: ["**/browser_check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
