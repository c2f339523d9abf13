import js from "@eslint/js";

// The type checker knows the browser's globals, and reports any other undefined name.
export default [{ ignores: ["static/vendor"] }, js.configs.recommended, { rules: { "no-undef": "off" } }];
