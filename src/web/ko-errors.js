/** @param {import("./api.js").Problem} problem */
export const describeProblem = (problem) => problem.detail;
