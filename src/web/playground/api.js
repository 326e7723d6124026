// The service, asked in the playground's language.
import { connect } from "../element/service.js";
import { state } from "./store.js";

/** @param {AbortSignal} signal */
export const asker = (signal) => connect(state.language, signal);

/** @type {(route: string, signal: AbortSignal, body?: string | object) => Promise<any>} */
export const call = (route, signal, body) => asker(signal)(route, body);
