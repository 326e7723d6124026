// /docs: shows the contract in Swagger UI, or says that the extras are missing.

/** @type {((options: object) => void) | undefined} */
const showContract = Reflect.get(globalThis, "SwaggerUIBundle");

document.documentElement.classList.toggle(
  "dark-mode",
  matchMedia("(prefers-color-scheme: dark)").matches,
);
document.getElementById("missing")?.toggleAttribute("hidden", Boolean(showContract));
showContract?.({
  url: new URL("../openapi.json", import.meta.url).href,
  dom_id: "#contract",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null, // by default it sends the contract's address to swagger.io
});
