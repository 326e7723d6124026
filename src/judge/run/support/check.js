// Checks the syntax of a source, and prints how to run it.
const { readFileSync } = require("fs");
const { compileFunction } = require("vm");

const filename = process.argv[2];
const bytes = readFileSync(filename);
const text = bytes.toString().replace(/^\ufeff/, "");

/** @param {string} code @returns {string} the place and text of its first syntax error, or "" */
function syntaxError(code) {
  try {
    compileFunction(code, [], { filename });
    return "";
  } catch (error) {
    return String(/** @type {Error} */ (error).stack).replace(/\n +at [^]*/, "");
  }
}

const error = syntaxError(text);
if (error) {
  console.error(error);
  process.exitCode = 1;
} else if (!bytes.equals(Buffer.from(bytes.toString()))) {
  // Bytes that aren't UTF-8 do no harm in a comment, which is also where a bad escape does none.
  const place = syntaxError(text.replace(/\ufffd/g, "\\u{}")).match(/:(\d+)\n/);
  if (place) console.log(`encoding=UTF-8\nundecoded=${place[1]}`);
}
console.log(`runtime=${process.execPath}`);
