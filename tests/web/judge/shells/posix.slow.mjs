import { testShell } from "./shells.mjs";

for (const shell of [["bash"], ["dash"], ["zsh", "--no-rcs"]]) testShell("posix", shell);
