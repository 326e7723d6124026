// Lets the copy of a program require the modules beside its original.
const Module = require("module");

const requireBeside = Module.createRequire(`${process.env.TEENSHARK_BESIDE}/`);
const plainRequire = Module.prototype.require;

Module.prototype.require = function (name) {
  const isFromProgram = this.id === ".";
  return plainRequire.call(this, isFromProgram ? requireBeside.resolve(name) : name);
};
