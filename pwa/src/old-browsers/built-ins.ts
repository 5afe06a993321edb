/** What ES2021 to ES2023 added, which is all that the compiler's `lib` lets the app use beyond Chromium 76. */
import "core-js/es/array/at";
import "core-js/es/array/find-last";
import "core-js/es/array/find-last-index";
import "core-js/es/array/to-reversed";
import "core-js/es/array/to-sorted";
import "core-js/es/array/to-spliced";
import "core-js/es/array/with";
import "core-js/es/object/has-own";
import "core-js/es/promise/any";
import "core-js/es/string/at";
import "core-js/es/string/replace-all";
import "core-js/stable/structured-clone";

window.reportError ??= (error) => console.error(error);
