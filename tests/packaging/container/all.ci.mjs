// One process runs these, so that they share one Debian and one build of the product.
import "./service.mjs";
import "./judge.mjs";
import "./packages.mjs";
